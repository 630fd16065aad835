package org.hlscosim.golden.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.model.input.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SweepTest {
    @Test
    void aFullDiskStopsTheSweepAndLeavesItsPointToBeResumed(@TempDir Path folder) {
        Study study = new Failing("k", new Grid(Map.of("W", "1..2"), values -> Map.of()), Map.of(), "");
        Sweep sweep = new Sweep(study, new Journal(folder, Duration.ZERO));
        assertThatThrownBy(() -> sweep.measure(sweep.missing(), 1, done -> {})).hasMessageContaining("disk full");
        assertThat(new Sweep(study, new Journal(folder, Duration.ZERO)).missing())
                .containsExactly(1);
    }

    /** Its first point is illegal, and its second meets a full disk. */
    private record Failing(String kernelName, Grid grid, Map<String, String> facts, String identity) implements Study {
        @Override
        public List<String> flags(Map<String, String> values) {
            return List.of();
        }

        @Override
        public PointResult.Measured measure(Map<String, String> values) {
            throw values.containsValue("1")
                    ? new BadInputException("too narrow")
                    : FileProblem.of("write", Path.of("1.o"), new IOException("disk full"))
                            .at("k.cpp");
        }
    }
}
