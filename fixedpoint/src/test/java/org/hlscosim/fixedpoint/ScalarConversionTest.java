package org.hlscosim.fixedpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hlscosim.fixedpoint.DecimalModel.powerOfTwo;
import static org.hlscosim.fixedpoint.DecimalModel.value;
import static org.hlscosim.fixedpoint.RandomScalars.forAll;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.hlscosim.fixedpoint.DecimalModel.Cast;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScalarConversionTest {
    @Test
    void castsAndReportsAsTheModelDoes() {
        forAll(60_000, draw -> {
            Fixed x = draw.value();
            FixedFormat target = draw.between(0, 30) == 0 ? x.format() : draw.format();
            Cast expected =
                    target.equals(x.format()) ? new Cast(x.raw(), false, false) : DecimalModel.cast(value(x), target);
            CastReport report = x.castAndReport(target);
            assertThat(new Cast(x.castTo(target).raw(), report.rounded(), report.overflowed()))
                    .as("%s to %s", x, target)
                    .isEqualTo(expected);
            assertThat(report.value()).isEqualTo(target.fromBits(expected.raw()));
            assertThat(report.exact()).isEqualTo(value(report.value()).compareTo(value(x)) == 0 && !expected.rounded());
        });
    }

    @Test
    void convertsJavaNumbersByValue() {
        forAll(5_000, draw -> {
            FixedFormat target = draw.format();
            long whole = draw.bits(64).longValue();
            assertConverted(target.valueOf(whole), BigDecimal.valueOf(whole), target);
            BigInteger big = draw.bits(150).subtract(draw.bits(draw.between(1, 150)));
            assertConverted(target.valueOf(big), new BigDecimal(big), target);
            double real = Math.scalb((double) whole, draw.between(0, 50) == 0 ? -1130 : draw.between(-140, 20));
            assertConverted(target.valueOf(real), new BigDecimal(real), target);
        });
    }

    @Test
    void convertsDecimalsOnAndBesideTies() {
        forAll(5_000, draw -> {
            FixedFormat target = draw.format();
            BigDecimal tie = value(draw.value(target)).add(powerOfTwo(-target.fractionBits() - 1));
            BigDecimal decimal = draw.coin()
                    ? tie.add(BigDecimal.valueOf(draw.between(-1, 1), draw.between(0, 400)))
                    : BigDecimal.valueOf(draw.between(-999, 999), draw.between(-300, 300));
            assertConverted(target.valueOf(decimal), decimal, target);
            if (!target.integer()) {
                assertConverted(target.valueOf(decimal.toString()), decimal, target);
            }
        });
    }

    @Test
    void convertsHexadecimalText() {
        forAll(2_000, draw -> {
            FixedFormat target = draw.format();
            double real = Math.scalb((double) draw.bits(64).longValue(), draw.between(-400, 400));
            if (!target.integer()) {
                assertConverted(target.valueOf(Double.toHexString(real)), new BigDecimal(real), target);
            }
        });
    }

    @Test
    void readsBackAsTheModelDoes() {
        forAll(5_000, draw -> {
            Fixed x = draw.value();
            BigDecimal exact = value(x);
            assertThat(x.toBigDecimal()).isEqualByComparingTo(exact);
            assertThat(x.toDecimal()).isEqualTo(exact.stripTrailingZeros().toPlainString());
            assertThat(x.toBigInteger()).isEqualTo(exact.toBigInteger());
            assertThat(x.toLong()).isEqualTo(exact.toBigInteger().longValue());
            assertThat(x.rawLong()).isEqualTo(x.raw().longValue());
            assertThat(x.format().fromBits(x.toHex())).isEqualTo(x).hasSameHashCodeAs(x);
            assertThat(FixedFormat.parse(x.format().toString()))
                    .isEqualTo(x.format())
                    .hasSameHashCodeAs(x.format());
        });
    }

    @Test
    void roundsOnceToFloatingPointEvenAtTheEndsOfItsRange() {
        int[] tops = {0, 128, -126, -149, 1024, -1022, -1074};
        forAll(5_000, draw -> {
            int top = tops[draw.between(0, tops.length - 1)] + draw.between(-3, 12);
            Fixed x = draw.value(FixedFormat.apFixed(draw.between(1, 140), top));
            assertThat((Object) x.toDouble()).as("%s", x).isEqualTo(Double.parseDouble(value(x).toString()));
            assertThat((Object) x.toFloat()).as("%s", x).isEqualTo(Float.parseFloat(value(x).toString()));
        });
    }

    @Test
    void takesTheLowBitsOfAPattern() {
        forAll(3_000, draw -> {
            FixedFormat format = draw.format();
            long bits = draw.bits(64).longValue();
            String pattern = DecimalModel.pattern(BigInteger.valueOf(bits), format.width());
            assertThat(format.fromBits(bits).raw()).isEqualTo(DecimalModel.raw(pattern, format));
            assertThat(format.fromBits(bits).bits()).isEqualTo(new BigInteger(pattern, 2));
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ap_fixed<8,4,AP_TRN,AP_SAT>;  1e99999999999999999999;   0x7f
            ap_fixed<8,4>;                -3e2147483648;            0x00
            ap_fixed<8,4>;                -1e-99999999999999999999; 0xff
            ap_fixed<8,4,AP_RND>;         -0x1p-9999999999;         0x00
            ap_fixed<8,4,AP_TRN,AP_SAT>;  0e99999999999;            0x00
            ap_fixed<8,4>;                ' +.5E0 ';                0x08
            ap_fixed<8,4>;                0o1.4;                    0x18
            """)
    void answersAnyExponent(String type, String numeral, String bits) {
        assertThat(FixedFormat.parse(type).valueOf(numeral).toHex()).isEqualTo(bits);
    }

    private static void assertConverted(Fixed actual, BigDecimal exact, FixedFormat target) {
        assertThat(actual.raw())
                .as("%s to %s", exact, target)
                .isEqualTo(DecimalModel.cast(exact, target).raw());
        assertThat(actual.format()).isEqualTo(target);
    }
}
