package org.hlscosim.fixedpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScalarRefusalTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ap_fixed<0,3>;                     width must be at least 1
            ap_int<-8>;                        width must be at least 1
            ap_uint<32769>;                    width must be at most 32768
            ap_int<99999999999>;               width is out of range
            ap_fixed<8,65545>;                 integer bits must be within 65536 of the width
            ap_fixed<8,-999999999>;            integer bits must be within 65536 of the width
            ap_fixed<8>;                       expected ap_fixed<W,I[,Q[,O[,N]]]>
            ap_int<8,4>;                       expected ap_int<W>
            ap_int<8;                          expected ap_int<W>
            ap_int<W>;                         width must be a whole number, not "W"
            ap_int<010>;                       width must have no leading zero
            ap_fixed<8,4,AP_SAT>;              quantization mode "AP_SAT" must be one of [AP_RND,
            ap_fixed<8,4,AP_RND,SAT>;          overflow mode "SAT" must be one of [AP_SAT,
            ap_fixed<8,4,AP_RND,AP_WRAP,9>;    saturation bits must be from 0 to the width
            ap_ufixed<8,4,AP_RND,AP_WRAP_SM>;  AP_WRAP_SM needs a signed type
            sc_fixed<8,4>;                     a type is ap_int<W>,
            """)
    void namesTheTypeAndTheRule(String type, String rule) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FixedFormat.parse(type))
                .withMessageStartingWith(type + ": " + rule);
    }

    @Test
    void readsTypesWithSpaces() {
        assertThat(FixedFormat.parse(" ap_ufixed < 8 ,\t- 3, AP_RND , AP_WRAP, 2 >\r\n"))
                .isEqualTo(FixedFormat.apUfixed(8, -3)
                        .withModes(Quantization.AP_RND, Overflow.AP_WRAP)
                        .withSaturationBits(2))
                .hasToString("ap_ufixed<8,-3,AP_RND,AP_WRAP,2>");
    }

    @Test
    void refusesTypesBuiltInCode() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FixedFormat.apInt(8).withModes(Quantization.AP_RND, Overflow.AP_SAT))
                .withMessage("ap_int<8>: an integer type has no fraction bits and no modes");
        assertThatIllegalArgumentException().isThrownBy(() -> FixedFormat.apFixed(8, Integer.MIN_VALUE));
        assertThatIllegalArgumentException().isThrownBy(() -> FixedFormat.apFixed(8, Integer.MIN_VALUE + 8));
    }

    @Test
    void refusesResultsPastTheLimits() {
        Fixed widest = FixedFormat.apUint(FixedFormat.MAX_WIDTH).max();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> widest.add(widest))
                .withMessage("ap_uint<32769>: width must be at most 32768");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> widest.multiply(widest))
                .withMessageStartingWith("ap_uint<65536>");
        Fixed tiny = FixedFormat.apFixed(2, -40_000).ulp();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> tiny.multiply(tiny))
                .withMessage("ap_fixed<4,-80000>: integer bits must be within 65536 of the width");
        assertThat(tiny.lessThan(widest)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-", ".", "0x", "1.2.3", "1e", "1e+", "0b2", "--1", "1 2", "NaN", "1p3", "\u0661"})
    void refusesMalformedNumerals(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FixedFormat.apFixed(8, 4).valueOf(text))
                .withMessageStartingWith("\"" + text + "\": ");
    }

    @Test
    void refusesWhatHasNoValue() {
        FixedFormat octet = FixedFormat.apInt(8);
        assertThatThrownBy(() -> octet.valueOf(Double.NaN)).hasMessage("NaN has no fixed-point value");
        assertThatThrownBy(() -> octet.valueOf("1.5"))
                .hasMessage("\"1.5\": text for ap_int<8> must have no fraction or exponent");
        assertThatThrownBy(() -> octet.valueOf("1".repeat(200_001))).hasMessageEndingWith("at most 200000 characters");
        assertThatThrownBy(() -> octet.fromBits("0x100")).hasMessageEndingWith("an unsigned integer of at most 8 bits");
        assertThatThrownBy(() -> octet.max().divide(octet.zero()))
                .isInstanceOf(ArithmeticException.class)
                .hasMessage("division by zero");
        assertThatThrownBy(() -> octet.max().withRange(8, 0, 0))
                .isInstanceOf(IndexOutOfBoundsException.class)
                .hasMessage("bit 8 is outside 0..7 of ap_int<8>");
    }
}
