package org.hlscosim.fixedpoint;

import org.jspecify.annotations.Nullable;

/**
 * What the hot operators of {@link Fixed} do when a long is not enough. Operands arrive as their fields.
 *
 * <p>This is never thrown. It extends {@link Throwable} because HotSpot does not inline the methods of such a class
 * into other code below the first level (hence two methods for each path), and offers no other way to ask for that.
 * Inlined, they would make the operators too big to be inlined in turn, and a program that used one wide type would
 * run all its narrow ones four times slower.
 */
final class SlowPaths extends Throwable {
    private SlowPaths() {}

    static WideInt sum(
            long shapeA,
            long a,
            @Nullable WideInt wideA,
            long shapeB,
            long b,
            @Nullable WideInt wideB,
            boolean subtract) {
        return sum(shapeA, WideInt.either(a, wideA), shapeB, WideInt.either(b, wideB), subtract);
    }

    private static WideInt sum(long shapeA, WideInt a, long shapeB, WideInt b, boolean subtract) {
        checked(Shape.sum(Shape.union(shapeA, shapeB), subtract));
        WideInt right = b.shiftLeft(Shape.shiftToAlign(shapeB, shapeA));
        return a.shiftLeft(Shape.shiftToAlign(shapeA, shapeB)).add(subtract ? right.negate() : right);
    }

    static long productShape(long shapeA, long shapeB) {
        return checked(Shape.product(shapeA, shapeB));
    }

    static WideInt product(long a, @Nullable WideInt wideA, long b, @Nullable WideInt wideB) {
        return product(WideInt.either(a, wideA), WideInt.either(b, wideB));
    }

    private static WideInt product(WideInt a, WideInt b) {
        return a.multiply(b);
    }

    /** A cast from a value of type {@code source}, which is a copy if that is the target itself. */
    static WideInt cast(
            long low, @Nullable WideInt wide, int fractionBits, @Nullable FixedFormat source, FixedFormat target) {
        return cast(WideInt.either(low, wide), fractionBits, source, target);
    }

    private static WideInt cast(WideInt raw, int fractionBits, @Nullable FixedFormat source, FixedFormat target) {
        return target.equals(source) ? raw : ExactCast.cast(raw, fractionBits, target);
    }

    static WideInt wrap(long bits, FixedFormat format) {
        return wrap(WideInt.of(bits), format);
    }

    private static WideInt wrap(WideInt bits, FixedFormat format) {
        return bits.wrap(format.width(), format.signed());
    }

    /** An operator's result type with its mark for a far binary point put right. Refuses one past the limits. */
    private static long checked(long shape) {
        int width = Shape.width(shape);
        int fractionBits = Shape.fractionBits(shape);
        return width <= FixedFormat.MAX_WIDTH && Math.abs(fractionBits) <= FixedFormat.MAX_FRACTION_BITS
                ? Shape.of(Shape.flags(shape), width, fractionBits)
                : FixedFormat.plain(shape).shape();
    }
}
