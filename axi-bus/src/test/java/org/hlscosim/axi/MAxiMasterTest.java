package org.hlscosim.axi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.hlscosim.axi.Burst.Direction;
import org.junit.jupiter.api.Test;

class MAxiMasterTest {
    @Test
    void rowsCountTheWordsThatEachTouches() {
        MAxiMaster port = new MAxiMaster("mem", MemoryImage.of(32, 0, 0, 0, 0x0700, 0, 0));
        assertThat(port.readRows(3, 2, 3, 5).get(10)).isEqualTo((byte) 7);
        assertThat(port.traffic().readWords()).isEqualTo(2 + 1 + 1);
        port.rereadRows(3, 2, 3, 8);
        assertThat(port.traffic().readWords()).isEqualTo(4 + 3 * 2);
        assertThatThrownBy(() -> port.rereadRows(3, 2, 4, 8)).hasMessageContaining("read of 2 bytes at 0x1b");
    }

    @Test
    void countsWordsAndShowsBursts() {
        MAxiMaster master = new MAxiMaster("mem", MemoryImage.zeros(32, 2000));
        List<Burst> bursts = new ArrayList<>();
        master.listen(bursts::add);
        master.write(1019, 1, new byte[] {1, 2, 3, 4});
        assertThat(master.read(1019, 24).getInt()).isEqualTo(0x04030201);
        assertThat(master.traffic()).isEqualTo(new BusTraffic(24, 1));
        assertThat(bursts)
                .containsExactly(
                        new Burst(Direction.WRITE, 4076, 1, 4),
                        new Burst(Direction.READ, 4076, 5, 4),
                        new Burst(Direction.READ, 4096, 16, 4),
                        new Burst(Direction.READ, 4160, 3, 4));
    }

    @Test
    void aStrobedWriteKeepsItsNeighboursAndThePadBits() {
        MemoryImage memory = MemoryImage.of(28, -1, -1, -1);
        MAxiMaster master = new MAxiMaster("mem", memory);
        List<Burst> bursts = new ArrayList<>();
        master.listen(bursts::add);
        master.writeBytes(3, new byte[] {9, 0x12, 0x34, 9}, 1, 2);
        assertThat(memory).isEqualTo(MemoryImage.of(28, 0x2ffffff, 0xfffff34, 0xfffffff));
        assertThat(master.readBytes(4, 2).getShort()).isEqualTo((short) 0xff34);
        assertThat(master.traffic()).isEqualTo(new BusTraffic(1, 2));
        assertThat(bursts).containsExactly(new Burst(Direction.WRITE, 0, 2, 4), new Burst(Direction.READ, 4, 1, 4));
        assertThatThrownBy(() -> master.readBytes(11, 2))
                .hasMessage("bounds: mem: read of 2 bytes at 0xb, but the memory has 12 bytes");
        assertThatThrownBy(() -> master.writeBytes(-1, new byte[2], 0, 2)).hasMessageContaining("0xffffffffffffffff");
    }

    @Test
    void anAccessPastEitherEndIsAFaultThatChangesNothing() {
        MemoryImage memory = MemoryImage.of(8, 7, 7, 7);
        MAxiMaster master = new MAxiMaster("mem", memory);
        assertThatThrownBy(() -> master.write(2, 2, new byte[2]))
                .isInstanceOf(Fault.class)
                .hasMessage("bounds: mem: write of word 3, but the memory has 3 words");
        assertThatThrownBy(() -> master.read(-1, 1)).hasMessageContaining("read of word -1");
        assertThatThrownBy(() -> master.read(1L << 32, 1)).hasMessageContaining("word 4294967296");
        assertThat(memory).isEqualTo(MemoryImage.of(8, 7, 7, 7));
        assertThat(master.traffic()).isEqualTo(new BusTraffic(0, 0));
    }
}
