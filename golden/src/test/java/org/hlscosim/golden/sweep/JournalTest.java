package org.hlscosim.golden.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.hlscosim.model.real.Cost;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalTest {
    @TempDir
    Path folder;

    @Test
    void aTornOrDamagedBlockLosesOnlyItself() throws IOException {
        List<PointResult> results = List.of(
                new PointResult.Illegal("too narrow"),
                new PointResult.Measured(new Accuracy(1.5, 2, 3, -4), 5, 6, 7, true, 8, 9, new Cost(10, 11)),
                new PointResult.Illegal("the last"));
        Journal journal = new Journal(folder, Duration.ZERO);
        IntStream.range(0, 3).forEach(point -> journal.add(point, results.get(point)));
        assertThat(read()).isEqualTo(results);

        Path file = folder.toFile().listFiles()[0].toPath();
        byte[] bytes = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(bytes, bytes.length - 1));
        assertThat(read()).isEqualTo(results.subList(0, 2));
        bytes[bytes.length - 1] ^= 1;
        Files.write(file, bytes);
        assertThat(read()).isEqualTo(results.subList(0, 2));
    }

    private List<PointResult> read() {
        List<PointResult> read = new ArrayList<>();
        new Journal(folder, Duration.ZERO).read(read::add);
        return read;
    }
}
