package org.hlscosim.kernels.tiling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hlscosim.model.stimulus.Dice;
import org.junit.jupiter.api.Test;

class ShireScheduleTest {
    @Test
    void everyRecordedTileHasItsPlaceAndItsOwner() throws IOException {
        List<String> lines =
                Files.readAllLines(Path.of(System.getProperty("hlscosim.oracle"), "sgemm", "schedule.tsv"));
        assertThat(lines).hasSizeGreaterThan(600);
        for (String line : lines.subList(1, lines.size())) {
            long[] row = Arrays.stream(line.split("\t", -1))
                    .mapToLong(Long::parseLong)
                    .toArray();
            Tiling tiling = new Tiling(row[0], row[1]);
            Tile tile = tiling.tile(row[3]);
            assertThat(List.of(tile.tileRow(), tile.tileColumn())).as(line).containsExactly(row[4], row[5]);
            assertThat(new ShireSchedule(tiling, (int) row[2]).ownerOf(tile))
                    .as(line)
                    .isEqualTo(new ShireSchedule.Owner((int) row[6], (int) row[7], row[8]));
        }
    }

    @Test
    void theDocumentedOwner() {
        Tiling tiling = new Tiling(1024, 1024);
        ShireSchedule.Owner owner = new ShireSchedule(tiling, 32).ownerOf(tiling.tileAt(100, 200));
        assertThat(owner).isEqualTo(new ShireSchedule.Owner(3, 12, 0));
        assertThat(owner.hart()).isEqualTo(216);
    }

    @Test
    void theFiguresOfEachShireAreThoseOfItsTiles() {
        Dice dice = new Dice(1, 0);
        for (int trial = 0; trial < 200; trial++) {
            Tiling tiling = new Tiling(
                    dice.anyMagnitude(trial % 2 == 0 ? 20_000 : 200), dice.anyMagnitude(trial % 2 == 0 ? 200 : 20_000));
            ShireSchedule schedule = new ShireSchedule(tiling, dice.anyMagnitude(32));
            List<Tile> tiles = Stream.iterate(0L, number -> number + 1)
                    .limit(tiling.tileCount())
                    .map(tiling::tile)
                    .toList();
            int shire = dice.below(schedule.shires());
            List<Tile> blocked = tiles.stream()
                    .filter(tile -> schedule.ownerOf(tile).shire() == shire)
                    .toList();
            List<Tile> cyclic = tiles.stream()
                    .filter(tile -> tile.number() / 32 % schedule.shires() == shire)
                    .toList();
            List<ShireSchedule.Owner> owners =
                    blocked.stream().map(schedule::ownerOf).toList();

            assertThat(schedule.load(shire)).isEqualTo(blocked.size());
            assertThat((long) schedule.busyMinions(shire))
                    .isEqualTo(owners.stream()
                            .map(ShireSchedule.Owner::hart)
                            .distinct()
                            .count());
            assertThat(schedule.longestQueue(shire))
                    .isEqualTo(owners.stream()
                            .mapToLong(owner -> owner.order() + 1)
                            .max()
                            .orElse(0));
            assertThat(schedule.rowsOfA(shire)).isEqualTo(distinctRows(blocked));
            assertThat(schedule.rowsOfAIfCyclic(shire)).isEqualTo(distinctRows(cyclic));
        }
    }

    private static long distinctRows(List<Tile> tiles) {
        return tiles.stream()
                .flatMapToInt(tile -> IntStream.range(0, tile.rows()).map(row -> (int) tile.firstRow() + row))
                .distinct()
                .count();
    }

    @Test
    void theLargestProductNeedsNoWalk() {
        ShireSchedule schedule = new ShireSchedule(new Tiling(Tiling.MAX_EXTENT, Tiling.MAX_EXTENT), 32);
        assertThat(schedule.load(31)).isEqualTo(1L << 51);
        assertThat(schedule.rowsOfA(31)).isEqualTo((1L << 27) - 1);
        assertThat(schedule.rowsOfAIfCyclic(31)).isEqualTo(Tiling.MAX_EXTENT);
    }

    @Test
    void badSizesAreNamed() {
        assertThatThrownBy(() -> new Tiling(0, 5)).hasMessageContaining("m = 0");
        assertThatThrownBy(() -> new ShireSchedule(new Tiling(1, 1), 33)).hasMessageContaining("n_shires = 33");
    }
}
