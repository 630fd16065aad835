package org.hlscosim.axi.tile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import org.hlscosim.axi.MAxiMaster;
import org.hlscosim.axi.MemoryImage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TilePortTest {
    @ParameterizedTest
    @ValueSource(ints = {4, 8, 16, 32, 64})
    void rowsOfEveryStartAndLengthChangeOnlyTheirOwnBits(int bits) {
        TileType type = TileType.containerFor(bits);
        Random random = new Random(bits);
        MemoryImage memory = MemoryImage.of(64, random.longs(12).toArray());
        MemoryImage expected = memory.copy();
        TilePort port = new TilePort(new MAxiMaster("mem", memory), type);
        for (int column = 0; column < 5; column++) {
            for (int count = 0; count < 8; count++) {
                long[] values = random.longs(count + 1).toArray();
                TileAddress first = TileAddress.strided(16, 1, column, -8, type);
                port.storeRow(first, values, 1, count);
                long[] loaded = new long[count + 2];
                port.loadRow(first, loaded, 2, count);
                for (int i = 0; i < count; i++) {
                    int bit = 64 + (column + i) * bits;
                    expected.setBits(bit / 64, bit % 64, bits, values[i + 1]);
                    assertThat(loaded[i + 2]).isEqualTo(expected.bits(bit / 64, bit % 64, bits));
                }
                assertThat(memory).isEqualTo(expected);
            }
        }
    }

    @Test
    void alignmentIsTestedBeforeBoundsAndTheEndDoesNotWrap() {
        TilePort port = new TilePort(new MAxiMaster("mem", MemoryImage.zeros(32, 4)), TileType.FP32);
        assertThatThrownBy(() -> port.load(new TileAddress(18, false)))
                .hasMessage("alignment: mem: FP32 at 0x12 is not aligned to 4 bytes");
        assertThatThrownBy(() -> port.store(new TileAddress(-4, false), 1))
                .hasMessage("bounds: mem: write of 4 bytes at 0xfffffffffffffffc, but the memory has 16 bytes");
    }
}
