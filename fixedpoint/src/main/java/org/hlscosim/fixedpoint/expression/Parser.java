package org.hlscosim.fixedpoint.expression;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.fixedpoint.expression.Value.Ap;
import org.hlscosim.fixedpoint.expression.Value.Bool;
import org.hlscosim.fixedpoint.expression.Value.Real;
import org.jspecify.annotations.Nullable;

/** Evaluates an expression while reading it, by precedence climbing. Only brackets deepen the recursion. */
final class Parser {
    private static final List<Operator> OPERATORS = List.of(Operator.values());
    private static final List<String> PREFIXES = List.of("-", "+", "~", "!");
    private static final List<String> UNSUPPORTED = List.of("&&", "||", "++", "--");

    private final Cursor cursor;
    private int nesting;
    /** The column of the step being evaluated, to which the library's complaints belong. */
    private int blamed;

    private record Prefix(String symbol, int column) {}

    Parser(String expression) {
        cursor = new Cursor(expression);
    }

    Value parse() {
        try {
            Value value = binary(0);
            if (!cursor.atEnd()) {
                throw cursor.expected("an operator");
            }
            return value;
        } catch (ExpressionException located) {
            throw located;
        } catch (IllegalArgumentException | ArithmeticException | IndexOutOfBoundsException refusal) {
            throw new ExpressionException(blamed, String.valueOf(refusal.getMessage()));
        }
    }

    private Value binary(int weakerPrecedence) {
        Value left = unary();
        for (Operator next = nextOperator();
                next != null && next.precedence > weakerPrecedence;
                next = nextOperator()) {
            int column = cursor.column();
            cursor.expect(next.symbol);
            Value right = binary(next.precedence);
            blamed = column;
            left = next.apply(left, right);
        }
        return left;
    }

    private @Nullable Operator nextOperator() {
        refuseUnsupported();
        for (Operator operator : OPERATORS) {
            if (cursor.at(operator.symbol)) {
                return operator;
            }
        }
        return null;
    }

    private @Nullable String nextPrefix() {
        refuseUnsupported();
        return upcoming(PREFIXES);
    }

    private void refuseUnsupported() {
        String symbol = upcoming(UNSUPPORTED);
        if (symbol != null) {
            throw new ExpressionException(cursor.column(), "the operator " + symbol + " is not supported");
        }
    }

    private @Nullable String upcoming(List<String> symbols) {
        for (String symbol : symbols) {
            if (cursor.at(symbol)) {
                return symbol;
            }
        }
        return null;
    }

    private Value unary() {
        Deque<Prefix> prefixes = new ArrayDeque<>();
        for (String symbol = nextPrefix(); symbol != null; symbol = nextPrefix()) {
            prefixes.push(new Prefix(symbol, cursor.column()));
            cursor.expect(symbol);
        }
        Value value = postfix(primary());
        for (Prefix prefix : prefixes) {
            blamed = prefix.column();
            value = switch (prefix.symbol()) {
                case "-" ->
                    value.isBuiltIn()
                            ? BuiltIns.negate(value)
                            : new Ap(value.number().negate());
                case "~" ->
                    value.isBuiltIn()
                            ? BuiltIns.invert(value)
                            : new Ap(value.number().not());
                case "!" -> new Bool(value.isZero());
                default -> value;
            };
        }
        return value;
    }

    private Value postfix(Value operand) {
        Value value = operand;
        while (cursor.at("[") || cursor.at(".")) {
            int column = cursor.column();
            if (cursor.accept(".")) {
                String name = cursor.name();
                List<Value> arguments = arguments();
                blamed = column;
                value = Methods.call(value, name, arguments);
            } else {
                cursor.expect("[");
                Value index = enclosed("]");
                blamed = column;
                value = Methods.bit(value, index);
            }
        }
        return value;
    }

    private List<Value> arguments() {
        List<Value> arguments = new ArrayList<>();
        cursor.expect("(");
        if (!cursor.at(")")) {
            do {
                arguments.add(nested());
            } while (cursor.accept(","));
        }
        cursor.expect(")");
        return arguments;
    }

    private Value primary() {
        blamed = cursor.column();
        if (cursor.accept("(")) {
            return enclosed(")");
        }
        if (cursor.atNumber()) {
            return Literals.read(cursor.number());
        }
        if (cursor.accept("bits")) {
            return pattern();
        }
        if (cursor.at("ap_")) {
            return conversion();
        }
        throw cursor.expected("a number, a conversion such as ap_int<8>(5), or bits<T>(0x...)");
    }

    private Value pattern() {
        cursor.expect("<");
        FixedFormat type = type();
        cursor.expect(">");
        cursor.expect("(");
        blamed = cursor.column();
        Value value = new Ap(type.fromBits(cursor.number()));
        cursor.expect(")");
        return value;
    }

    private Value conversion() {
        FixedFormat type = type();
        cursor.expect("(");
        int column = cursor.column();
        if (cursor.at("\"")) {
            String quoted = cursor.through('"');
            cursor.expect(")");
            blamed = column;
            return new Ap(type.valueOf(quoted.substring(1, quoted.length() - 1)));
        }
        Value source = enclosed(")");
        blamed = column;
        return new Ap(
                source instanceof Real real
                        ? type.valueOf(real.real())
                        : source.number().castTo(type));
    }

    private FixedFormat type() {
        blamed = cursor.column();
        return FixedFormat.parse(cursor.through('>'));
    }

    private Value enclosed(String closer) {
        Value value = nested();
        cursor.expect(closer);
        return value;
    }

    private Value nested() {
        if (++nesting > Evaluation.MAX_NESTING) {
            throw new ExpressionException(cursor.column(), "brackets nest at most " + Evaluation.MAX_NESTING + " deep");
        }
        Value value = binary(0);
        nesting--;
        return value;
    }
}
