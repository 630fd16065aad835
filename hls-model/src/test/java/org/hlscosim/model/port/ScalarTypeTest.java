package org.hlscosim.model.port;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import org.hlscosim.fixedpoint.FixedFormat;
import org.junit.jupiter.api.Test;

class ScalarTypeTest {
    private static Value bits(long pattern) {
        return new Value.Bits(BigInteger.valueOf(pattern));
    }

    @Test
    void aValueOutsideTheRangeHasNoCodeRatherThanACutOne() {
        ScalarType type = ScalarType.of(FixedFormat.apInt(8));
        assertThat(type.codeOf(Value.of(-128))).isEqualTo(-128);
        assertThat(type.codeOf(bits(0xff))).isEqualTo(-1);
        assertThat(type.codeOf(Value.of(128))).isNull();
        assertThat(type.codeOf(bits(0x100))).isNull();
        assertThat(type.codeOf(new Value.Whole(BigInteger.TWO.pow(64)))).isNull();
        assertThat(ScalarType.flag().codeOf(Value.of(2))).isNull();
    }

    @Test
    void enumsAreReadByNameOrNumberAndWrittenOneWay() {
        List<String> names = List.of("copy", "gather", "scatter");
        assertThat(ScalarType.numbered(names).codeOf(new Value.Name("gather"))).isEqualTo(1);
        assertThat(ScalarType.named(names).codeOf(new Value.Name("swap"))).isNull();
        assertThat(ScalarType.numbered(names).codeOf(Value.of(3))).isNull();
        assertThat(ScalarType.numbered(names).valueOf(BigInteger.TWO)).isEqualTo(Value.of(2));
        assertThat(ScalarType.named(names).valueOf(BigInteger.TWO)).isEqualTo(new Value.Name("scatter"));
    }

    @Test
    void fixedPointAndWideValuesAreWrittenAsBits() {
        ScalarType fixed = ScalarType.of(FixedFormat.apFixed(8, 3));
        assertThat(fixed.valueOf(BigInteger.valueOf(-40))).isEqualTo(bits(0xd8));
        assertThat(fixed.render(bits(0xd8))).isEqualTo("-1.25 (0xd8)");
        assertThat(fixed.admits(Value.of(1))).isFalse();
        assertThat(ScalarType.of(FixedFormat.apUint(65)).valueOf(BigInteger.TEN))
                .isEqualTo(bits(10));
    }

    @Test
    void floatsKeepTheirBits() {
        ScalarType type = ScalarType.binary32();
        assertThat(type.codeOf(Value.of(1))).isEqualTo(0x3f800000);
        assertThat(type.codeOf(new Value.Real(-0.0))).isEqualTo(0x80000000L);
        assertThat(type.valueOf(BigInteger.valueOf(0x7fc00001))).isEqualTo(bits(0x7fc00001));
    }
}
