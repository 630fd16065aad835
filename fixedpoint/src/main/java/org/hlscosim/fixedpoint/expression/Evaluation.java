package org.hlscosim.fixedpoint.expression;

/**
 * The result of a C++ expression over ap types.
 *
 * <pre>{@code
 * Evaluation sum = Evaluation.of("ap_fixed<8,3>(1.25) + ap_uint<4>(3)");
 * sum.type(); // => ap_fixed<11,6>
 * sum.bits(); // => 0x088
 * sum.decimal(); // => 4.25
 * }</pre>
 *
 * @param type an ap type, {@code bool}, {@code float} or {@code double}; an {@code int} is {@code ap_int<32>}
 * @param bits the pattern in hexadecimal
 * @param decimal the exact value
 */
public record Evaluation(String type, String bits, String decimal) {
    /** How deep brackets may nest. */
    public static final int MAX_NESTING = 200;

    /**
     * Evaluates an expression.
     *
     * @throws ExpressionException if it is malformed or has no value
     */
    public static Evaluation of(String expression) {
        return new Parser(expression).parse().evaluation();
    }

    /** Type, bits and decimal, between tabs. */
    @Override
    public String toString() {
        return type + "\t" + bits + "\t" + decimal;
    }
}
