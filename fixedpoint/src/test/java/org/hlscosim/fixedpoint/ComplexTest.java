package org.hlscosim.fixedpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.hlscosim.fixedpoint.DecimalModel.value;
import static org.hlscosim.fixedpoint.RandomScalars.forAll;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ComplexTest {
    private static final FixedFormat PART = FixedFormat.apFixed(8, 4);

    @Test
    void operatorsAreExact() {
        forAll(3_000, draw -> {
            Complex x = complex(draw);
            Complex y = complex(draw);
            BigDecimal a = value(x.re());
            BigDecimal b = value(x.im());
            BigDecimal c = value(y.re());
            BigDecimal d = value(y.im());
            assertParts(x.add(y), a.add(c), b.add(d));
            assertParts(x.subtract(y), a.subtract(c), b.subtract(d));
            assertParts(
                    x.multiply(y),
                    a.multiply(c).subtract(b.multiply(d)),
                    a.multiply(d).add(b.multiply(c)));
            assertParts(x.multiply(y.re()), a.multiply(c), b.multiply(c));
            assertParts(x.negate(), a.negate(), b.negate());
            assertParts(x.conjugate(), a, b.negate());
            assertParts(x.widen(x.add(y).format()), a, b);
            assertThat(value(x.norm())).isEqualByComparingTo(a.pow(2).add(b.pow(2)));
            assertThat(x.castTo(y.format()))
                    .isEqualTo(new Complex(x.re().castTo(y.format()), x.im().castTo(y.format())));
        });
    }

    @Test
    void partsShareAType() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Complex(PART.zero(), Fixed.of(1)))
                .withMessage("the parts of a complex value must have one type, not ap_fixed<8,4> and ap_int<32>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ap_fixed<16,13>", "ap_fixed<16,3>", "ap_ufixed<16,8>", "ap_fixed<8,4,AP_TRN,AP_SAT_SYM>"})
    void wideningNeverLoses(String target) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Complex.zero(PART).widen(FixedFormat.parse(target)))
                .withMessage(target + " does not hold every value of ap_fixed<8,4>; use castTo to requantize");
    }

    @Test
    void showsValueBitsAndType() {
        assertThat(Complex.of(PART, 1.5, -2)).hasToString("1.5 - 2i (0x18, 0xe0, ap_fixed<8,4>)");
    }

    private static Complex complex(RandomScalars draw) {
        FixedFormat format = draw.format();
        return new Complex(draw.value(format), draw.value(format));
    }

    private static void assertParts(Complex actual, BigDecimal re, BigDecimal im) {
        assertThat(value(actual.re())).isEqualByComparingTo(re);
        assertThat(value(actual.im())).isEqualByComparingTo(im);
    }
}
