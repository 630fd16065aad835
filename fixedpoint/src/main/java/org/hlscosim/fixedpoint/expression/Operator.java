package org.hlscosim.fixedpoint.expression;

import java.math.BigInteger;
import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.fixedpoint.expression.Value.Ap;
import org.hlscosim.fixedpoint.expression.Value.Bool;

/** The binary operators, with C++'s precedence. A symbol comes before those that it starts with. */
enum Operator {
    MULTIPLY("*", 8),
    DIVIDE("/", 8),
    REMAINDER("%", 8),
    ADD("+", 7),
    SUBTRACT("-", 7),
    SHIFT_LEFT("<<", 6),
    SHIFT_RIGHT(">>", 6),
    LESS_OR_EQUAL("<=", 5),
    GREATER_OR_EQUAL(">=", 5),
    LESS("<", 5),
    GREATER(">", 5),
    EQUAL("==", 4),
    NOT_EQUAL("!=", 4),
    AND("&", 3),
    XOR("^", 2),
    OR("|", 1);

    final String symbol;
    final int precedence;

    Operator(String symbol, int precedence) {
        this.symbol = symbol;
        this.precedence = precedence;
    }

    Value apply(Value left, Value right) {
        if (left.isBuiltIn() && right.isBuiltIn()) {
            return BuiltIns.apply(this, left, right);
        }
        // The headers' quirk for a built-in dividend does not extend to references into an ap value.
        boolean quirk = left.isBuiltIn() && !left.isReference() && !right.isReference();
        if (quirk && this == DIVIDE) {
            return new Ap(right.number().divideNative(left.number()));
        }
        if (quirk && this == REMAINDER) {
            return new Ap(right.number().remainderOfNative(left.number()));
        }
        // An ap count does not make a built-in integer an ap value.
        return left.isBuiltIn() && shifts() ? BuiltIns.apply(this, left, right) : apply(left.number(), right.number());
    }

    Value apply(Fixed left, Fixed right) {
        return switch (this) {
            case MULTIPLY -> new Ap(left.multiply(right));
            case DIVIDE -> new Ap(left.divide(right));
            case REMAINDER -> new Ap(left.remainder(right));
            case ADD -> new Ap(left.add(right));
            case SUBTRACT -> new Ap(left.subtract(right));
            case SHIFT_LEFT -> new Ap(left.shiftLeft(shiftCount(right)));
            case SHIFT_RIGHT -> new Ap(left.shiftRight(shiftCount(right)));
            case LESS_OR_EQUAL -> new Bool(left.lessOrEqual(right));
            case GREATER_OR_EQUAL -> new Bool(left.greaterOrEqual(right));
            case LESS -> new Bool(left.lessThan(right));
            case GREATER -> new Bool(left.greaterThan(right));
            case EQUAL -> new Bool(left.equalTo(right));
            case NOT_EQUAL -> new Bool(!left.equalTo(right));
            case AND -> new Ap(left.and(right));
            case XOR -> new Ap(left.xor(right));
            case OR -> new Ap(left.or(right));
        };
    }

    boolean shifts() {
        return this == SHIFT_LEFT || this == SHIFT_RIGHT;
    }

    /** The count, cut to a size that still empties every type. */
    static int shiftCount(Fixed count) {
        if (!count.format().integer()) {
            throw new IllegalArgumentException("a shift count must be an integer, not " + count.format());
        }
        BigInteger limit = BigInteger.valueOf(FixedFormat.MAX_WIDTH);
        return count.raw().min(limit).max(limit.negate()).intValue();
    }
}
