package org.hlscosim.fixedpoint;

import java.util.function.BinaryOperator;

/** Division, bitwise logic and comparison, with the result types and the quirks of AMD's headers. */
final class Operators {
    private Operators() {}

    static Fixed divide(Fixed dividend, Fixed divisor) {
        FixedFormat format = quotientFormat(dividend.format(), divisor.format());
        WideInt scaled = dividend.exact().shiftLeft(Math.max(divisor.format().fractionBits(), 0));
        return format.holding(scaled.divide(nonZero(divisor)));
    }

    static FixedFormat quotientFormat(FixedFormat dividend, FixedFormat divisor) {
        int flags = Shape.flags(dividend.shape() & divisor.shape());
        int width = dividend.width() + Math.max(divisor.fractionBits(), 0) + (divisor.signed() ? 1 : 0);
        int fractionBits = dividend.fractionBits() + Math.max(-divisor.fractionBits(), 0);
        return FixedFormat.plain(flags, width, fractionBits);
    }

    static Fixed remainder(Fixed dividend, Fixed divisor) {
        FixedFormat format = remainderFormat(dividend.format(), divisor.format());
        return format.holding(dividend.exact().remainder(nonZero(divisor)));
    }

    static FixedFormat remainderFormat(FixedFormat dividend, FixedFormat divisor) {
        requireInteger("%", dividend);
        requireInteger("%", divisor);
        return dividend.signed()
                ? FixedFormat.apInt(Math.min(dividend.width(), divisor.signedWidth()))
                : FixedFormat.apUint(Math.min(dividend.width(), divisor.width()));
    }

    private static WideInt nonZero(Fixed divisor) {
        if (divisor.isZero()) {
            throw new ArithmeticException("division by zero");
        }
        return divisor.exact();
    }

    static void requireInteger(String operation, FixedFormat format) {
        if (!format.integer()) {
            throw new IllegalArgumentException(operation + " needs ap_int or ap_uint, not " + format);
        }
    }

    static Fixed bitwise(Fixed left, Fixed right, BinaryOperator<WideInt> operator) {
        return FixedFormat.plain(
                        Shape.union(left.format().shape(), right.format().shape()))
                .holding(operator.apply(left.alignedWith(right), right.alignedWith(left)));
    }

    /** The sign of {@code left - right}, except where C would have converted a negative operand to unsigned. */
    static int order(Fixed left, Fixed right) {
        int order = left.compareTo(right);
        if (!unsignedMeetsNegative(left, right)) {
            return order;
        }
        int unsignedWidth = alignedWidth(left, right, order > 0);
        int negativeWidth = alignedWidth(left, right, order < 0);
        return unsignedWidth >= Math.max(negativeWidth, Integer.SIZE) ? -order : order;
    }

    /** Whether the values are equal, or C would have found their patterns so. */
    static boolean equal(Fixed left, Fixed right) {
        if (!unsignedMeetsNegative(left, right)) {
            return left.compareTo(right) == 0;
        }
        int leftWidth = alignedWidth(left, right, true);
        int rightWidth = alignedWidth(left, right, false);
        if (leftWidth == rightWidth && leftWidth < Long.SIZE) {
            return false;
        }
        int compared = Math.max(Math.max(leftWidth, rightWidth), Integer.SIZE);
        return left.alignedWith(right).xor(right.alignedWith(left)).lowestSetBit() >= compared;
    }

    private static boolean unsignedMeetsNegative(Fixed left, Fixed right) {
        return (left.isUnsigned() && right.signum() < 0) || (right.isUnsigned() && left.signum() < 0);
    }

    /** The width to which the headers extend one operand of a comparison. */
    private static int alignedWidth(Fixed left, Fixed right, boolean ofLeft) {
        FixedFormat own = (ofLeft ? left : right).format();
        int missing = (ofLeft ? right : left).format().fractionBits() - own.fractionBits();
        return missing <= 0 ? own.width() : own.width() + missing + (ofLeft ? 1 : 0);
    }
}
