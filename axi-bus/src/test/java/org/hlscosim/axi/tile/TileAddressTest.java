package org.hlscosim.axi.tile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hlscosim.axi.Fault;
import org.junit.jupiter.api.Test;

class TileAddressTest {
    @Test
    void reproducesEveryRecordedCall() throws IOException {
        List<String> rows =
                Files.readAllLines(Path.of(System.getProperty("hlscosim.oracle"), "tile-move", "addresses.tsv"));
        assertThat(rows).hasSizeGreaterThan(300);
        for (String row : rows.subList(1, rows.size())) {
            String[] cell = row.split("\t", -1);
            if (!cell[8].equals("-")) {
                assertThatThrownBy(() -> call(cell)).as(row).hasMessageStartingWith(cell[8] + ": ");
                continue;
            }
            TileAddress got = call(cell);
            assertThat(got).as(row).isEqualTo(new TileAddress(number(cell[6]), cell[7].equals("1")));
        }
    }

    private static TileAddress call(String[] cell) {
        TileType type = TileType.valueOf(cell[1]);
        return switch (cell[0]) {
            case "element_bytes" -> new TileAddress(type.accessBytes(), false);
            case "displacement" -> new TileAddress(type.displacement(number(cell[3])), false);
            case "element" -> TileAddress.element(number(cell[2]), number(cell[3]), type);
            case "indexed" -> TileAddress.indexed(number(cell[2]), number(cell[3]), type);
            case "displaced" -> TileAddress.displaced(number(cell[2]), number(cell[3]), type);
            case "strided" ->
                TileAddress.strided(
                        number(cell[2]), (int) number(cell[4]), (int) number(cell[3]), number(cell[5]), type);
            default -> throw new AssertionError(cell[0]);
        };
    }

    private static long number(String text) {
        return text.startsWith("0x") ? Long.parseUnsignedLong(text.substring(2), 16) : Long.parseLong(text);
    }

    @Test
    void anElementNumberWhoseOffsetWrapsIsStillTooLarge() {
        assertThatThrownBy(() -> TileAddress.element(0, 1L << 61, TileType.FP64))
                .isInstanceOf(Fault.class)
                .hasMessage("size: element 2305843009213693952 of FP64 lies more than 262144 bytes past its base");
    }
}
