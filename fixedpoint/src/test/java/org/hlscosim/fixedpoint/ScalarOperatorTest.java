package org.hlscosim.fixedpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hlscosim.fixedpoint.DecimalModel.pattern;
import static org.hlscosim.fixedpoint.DecimalModel.powerOfTwo;
import static org.hlscosim.fixedpoint.DecimalModel.resultType;
import static org.hlscosim.fixedpoint.DecimalModel.value;
import static org.hlscosim.fixedpoint.RandomScalars.forAll;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.function.BinaryOperator;
import org.junit.jupiter.api.Test;

class ScalarOperatorTest {
    @Test
    void sumsAndProductsAreExact() {
        forAll(20_000, draw -> {
            // An operator's result is stored unlike a declared value, so it must serve as an operand too.
            Fixed a = draw.coin() ? draw.value() : draw.value().multiply(draw.value());
            Fixed b = draw.coin() ? draw.value() : draw.value(a.format());
            assertResult(a, '+', b, a.add(b), value(a).add(value(b)));
            assertResult(a, '-', b, a.subtract(b), value(a).subtract(value(b)));
            assertResult(a, '*', b, a.multiply(b), value(a).multiply(value(b)));
            assertThat(a.format().sumFormat(b.format())).isEqualTo(a.add(b).format());
            assertThat(a.format().differenceFormat(b.format()))
                    .isEqualTo(a.subtract(b).format());
            assertThat(a.format().productFormat(b.format()))
                    .isEqualTo(a.multiply(b).format());
        });
    }

    @Test
    void farBinaryPointsChangeNothing() {
        forAll(300, draw -> {
            Fixed a = draw.value(FixedFormat.apFixed(draw.between(1, 4), draw.between(-4000, 4000)));
            Fixed b = draw.value(
                    FixedFormat.apUfixed(draw.between(1, 9), a.format().integerBits()));
            Fixed product = a.multiply(b);
            assertResult(a, '*', b, product, value(a).multiply(value(b)));
            assertResult(a, '-', b, a.subtract(b), value(a).subtract(value(b)));
            assertResult(product, '+', a, product.add(a), value(product).add(value(a)));
            assertThat(a.castTo(b.format()).raw())
                    .isEqualTo(DecimalModel.cast(value(a), b.format()).raw());
        });
    }

    @Test
    void negationIsExact() {
        forAll(3_000, draw -> {
            Fixed x = draw.value();
            assertThat(value(x.negate())).isEqualByComparingTo(value(x).negate());
            assertThat(value(x.abs())).isEqualByComparingTo(value(x).abs());
            assertThat(x.abs().format()).isEqualTo(x.negate().format());
            assertThat(x.signum()).isEqualTo(value(x).signum());
        });
    }

    @Test
    void divisionTruncatesTowardZero() {
        forAll(10_000, draw -> {
            Fixed a = draw.value(draw.coin() ? draw.integerFormat() : draw.format());
            Fixed b = draw.value(draw.coin() ? draw.integerFormat() : draw.format());
            if (b.isZero()) {
                return;
            }
            BigDecimal step = powerOfTwo(-a.divide(b).format().fractionBits());
            BigDecimal steps = value(a).divide(value(b).multiply(step), 0, RoundingMode.DOWN);
            assertResult(a, '/', b, a.divide(b), steps.multiply(step));
            if (a.format().integer() && b.format().integer()) {
                assertResult(a, '%', b, a.remainder(b), value(a).remainder(value(b)));
            }
        });
    }

    @Test
    void logicAlignsThePoints() {
        forAll(4_000, draw -> {
            Fixed a = draw.value();
            Fixed b = draw.value();
            assertResult(a, '&', b, a.and(b), logic(a, b, BigInteger::and));
            assertResult(a, '|', b, a.or(b), logic(a, b, BigInteger::or));
            assertResult(a, '^', b, a.xor(b), logic(a, b, BigInteger::xor));
            assertThat(pattern(a.not()))
                    .isEqualTo(pattern(a.raw().not(), a.format().width()));
        });
    }

    @Test
    void comparesValues() {
        forAll(10_000, draw -> {
            Fixed a = draw.value();
            Fixed b = draw.coin() ? draw.value() : a.castTo(draw.format());
            int order = value(a).compareTo(value(b));
            assertThat(Integer.signum(a.compareTo(b))).as("%s, %s", a, b).isEqualTo(order);
            if (a.format().signed() == b.format().signed() || (a.signum() >= 0 && b.signum() >= 0)) {
                assertThat(new boolean[] {
                            a.lessThan(b), a.lessOrEqual(b), a.equalTo(b), a.greaterOrEqual(b), a.greaterThan(b)
                        })
                        .containsExactly(order < 0, order <= 0, order == 0, order >= 0, order > 0);
            }
        });
    }

    @Test
    void shiftsKeepTheTypeAndIgnoreItsModes() {
        forAll(5_000, draw -> {
            Fixed x = draw.value();
            int width = x.format().width();
            int count = draw.between(-width - 2, width + 2);
            BigInteger expected = DecimalModel.raw(pattern(x.raw().shiftLeft(count), width), x.format());
            assertThat(x.shiftLeft(count).raw()).as("%s << %d", x, count).isEqualTo(expected);
            assertThat(x.shiftRight(-count)).isEqualTo(x.format().fromBits(expected));
            assertThat(x.shiftRight(Integer.MIN_VALUE)).isEqualTo(x.format().zero());
        });
    }

    @Test
    void slicesAreSubstringsOfThePattern() {
        forAll(8_000, draw -> {
            Fixed x = draw.value();
            int width = x.format().width();
            int high = draw.between(0, width - 1);
            int low = draw.between(0, width - 1);
            int start = width - 1 - Math.max(high, low);
            int end = width - Math.min(high, low);
            String slice = pattern(x).substring(start, end);
            assertThat(x.range(high, low).raw()).isEqualTo(new BigInteger(high < low ? reversed(slice) : slice, 2));
            assertThat(x.bit(high)).isEqualTo(pattern(x).charAt(width - 1 - high) == '1');
            assertThat(x.withBit(high, !x.bit(high)).bits()).isEqualTo(x.bits().flipBit(high));

            Fixed source = draw.value();
            BigInteger bits = x.format().integer() ? value(source).toBigInteger() : source.raw();
            String field = pattern(bits, end - start);
            String replaced = new StringBuilder(pattern(x))
                    .replace(start, end, high < low ? reversed(field) : field)
                    .toString();
            assertThat(x.withRange(high, low, source)).isEqualTo(x.format().fromBits(new BigInteger(replaced, 2)));
            assertThat(x.withRange(high, low, bits.longValue()))
                    .isEqualTo(x.withRange(high, low, Fixed.of(bits.longValue())));
        });
    }

    @Test
    void bitMethodsSeeThePattern() {
        forAll(4_000, draw -> {
            Fixed x = draw.value(draw.integerFormat());
            Fixed y = draw.value(draw.integerFormat());
            String bits = pattern(x);
            assertThat(pattern(x.concat(y))).isEqualTo(bits + pattern(y));
            assertThat(pattern(x.reverse())).isEqualTo(reversed(bits));
            assertThat(x.andReduce()).isEqualTo(!bits.contains("0"));
            assertThat(x.orReduce()).isEqualTo(bits.contains("1"));
            assertThat(x.xorReduce()).isEqualTo(bits.replace("0", "").length() % 2 == 1);
            assertThat(x.countLeadingZeros()).isEqualTo((bits + "1").indexOf('1'));
            FixedFormat other = draw.format();
            assertThat(pattern(x.reinterpretAs(other))).isEqualTo(pattern(new BigInteger(bits, 2), other.width()));
        });
    }

    private static String reversed(String bits) {
        return new StringBuilder(bits).reverse().toString();
    }

    private static BigDecimal logic(Fixed a, Fixed b, BinaryOperator<BigInteger> operator) {
        int fractionBits = Math.max(a.format().fractionBits(), b.format().fractionBits());
        BigInteger raw = operator.apply(
                value(a).multiply(powerOfTwo(fractionBits)).toBigIntegerExact(),
                value(b).multiply(powerOfTwo(fractionBits)).toBigIntegerExact());
        return new BigDecimal(raw).multiply(powerOfTwo(-fractionBits));
    }

    private static void assertResult(Fixed a, char operator, Fixed b, Fixed actual, BigDecimal expected) {
        assertThat(actual.format())
                .as("%s %s %s", a, operator, b)
                .hasToString(resultType(a.format(), operator, b.format()));
        assertThat(value(actual)).as("%s %s %s", a, operator, b).isEqualByComparingTo(expected);
        assertThat(actual.format().fromBits(actual.bits())).isEqualTo(actual);
    }
}
