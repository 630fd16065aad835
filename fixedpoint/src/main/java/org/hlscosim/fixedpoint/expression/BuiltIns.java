package org.hlscosim.fixedpoint.expression;

import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.fixedpoint.expression.Value.Bool;
import org.hlscosim.fixedpoint.expression.Value.Int;
import org.hlscosim.fixedpoint.expression.Value.Real;

/** Operators with no ap operand, which follow C++ itself: {@code 1 + 2} is an int and {@code 1.0 / 3} a double. */
final class BuiltIns {
    private BuiltIns() {}

    static Value apply(Operator operator, Value left, Value right) {
        if (operator.shifts()) {
            return shift(operator, promoted(left), right.number());
        }
        if (left instanceof Real || right instanceof Real) {
            return applyToReals(operator, left, right);
        }
        FixedFormat a = promoted(left).format();
        FixedFormat b = promoted(right).format();
        FixedFormat common = a.width() > b.width() || (a.width() == b.width() && !a.signed()) ? a : b;
        Value result =
                operator.apply(left.number().castTo(common), right.number().castTo(common));
        return result instanceof Bool ? result : narrowed(result.number(), common);
    }

    static Value negate(Value operand) {
        if (operand instanceof Real real) {
            return new Real(-real.real(), real.single());
        }
        return narrowed(operand.number().negate(), promoted(operand).format());
    }

    static Value invert(Value operand) {
        return operand.isReference()
                ? new Bool(operand.isZero())
                : new Int(promoted(operand).not());
    }

    private static Fixed promoted(Value value) {
        return value instanceof Bool bool ? Fixed.of(bool.truth() ? 1 : 0) : value.number();
    }

    private static Value narrowed(Fixed exact, FixedFormat type) {
        if (type.signed() && exact.castAndReport(type).overflowed()) {
            throw new IllegalArgumentException(exact.toDecimal() + " overflows a built-in " + type.width()
                    + "-bit integer, which C++ leaves undefined; convert an operand to ap_int");
        }
        return new Int(exact.castTo(type));
    }

    private static Value shift(Operator operator, Fixed value, Fixed count) {
        int places = Operator.shiftCount(count);
        int width = value.format().width();
        if (places < 0 || places >= width) {
            throw new IllegalArgumentException("a built-in " + width + "-bit integer shifts by 0 to " + (width - 1)
                    + " only; convert it to ap_int");
        }
        return new Int(operator.apply(value, count).number());
    }

    private static Value applyToReals(Operator operator, Value left, Value right) {
        boolean single = !isDouble(left) && !isDouble(right);
        double a = real(left, single);
        double b = real(right, single);
        if (operator == Operator.DIVIDE && b == 0) {
            throw new ArithmeticException("division by zero");
        }
        return switch (operator) {
            case MULTIPLY -> rounded(a * b, single);
            case DIVIDE -> rounded(a / b, single);
            case ADD -> rounded(a + b, single);
            case SUBTRACT -> rounded(a - b, single);
            case LESS_OR_EQUAL -> new Bool(a <= b);
            case GREATER_OR_EQUAL -> new Bool(a >= b);
            case LESS -> new Bool(a < b);
            case GREATER -> new Bool(a > b);
            case EQUAL -> new Bool(a == b);
            case NOT_EQUAL -> new Bool(a != b);
            default -> throw new IllegalArgumentException(operator.symbol + " does not take a float or a double");
        };
    }

    private static boolean isDouble(Value value) {
        return value instanceof Real real && !real.single();
    }

    private static double real(Value value, boolean single) {
        if (value instanceof Real real) {
            return real.real();
        }
        return single ? value.number().toFloat() : value.number().toDouble();
    }

    private static Value rounded(double result, boolean single) {
        if (Double.isNaN(result)) {
            throw new ArithmeticException("the result is NaN");
        }
        return new Real(single ? (float) result : result, single);
    }
}
