package org.hlscosim.axi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import org.hlscosim.axi.Burst.Direction;
import org.hlscosim.axi.BurstSchedule.Slot;
import org.hlscosim.axi.PortOptions.Limits;
import org.junit.jupiter.api.Test;

class PortOptionsTest {
    @Test
    void cutsAndStrobesRequestsAsTheVitisAdapterDoes() throws IOException {
        List<String> rows = Files.readAllLines(Path.of(System.getProperty("hlscosim.oracle"), "m-axi", "bursts.tsv"));
        assertThat(rows).hasSizeGreaterThan(300);
        for (String row : rows.subList(1, rows.size())) {
            String[] cell = row.split("\t", -1);
            int wordBits = Integer.parseInt(cell[1]);
            Limits limits = new Limits(Integer.parseInt(cell[3]), 16);
            PortOptions port = PortOptions.defaults("gmem", wordBits)
                    .withPortBits(Integer.parseInt(cell[2]))
                    .withLimits(limits, limits);
            Direction direction = cell[0].equals("R") ? Direction.READ : Direction.WRITE;
            Request request =
                    Request.ofWords(direction, Long.parseLong(cell[4]), (int) Long.parseLong(cell[5]), wordBits);
            assertThat(recorded(request, port.split(request))).as(row).containsExactly(cell[6], cell[7], cell[8]);
        }
    }

    private static List<String> recorded(Request request, List<Burst> bursts) {
        StringJoiner text = new StringJoiner(",").setEmptyValue("-");
        bursts.forEach(burst -> text.add(burst.byteAddress() + ":" + burst.beats()));
        if (bursts.isEmpty() || request.direction() == Direction.READ) {
            return List.of(text.toString(), "-", "-");
        }
        Burst last = bursts.get(bursts.size() - 1);
        int bytes = last.bytesPerBeat();
        long lastBeat = last.byteAddress() + (last.beats() - 1L) * bytes;
        return List.of(
                text.toString(),
                "0x" + request.strobe(bursts.get(0).byteAddress(), bytes).toString(16),
                "0x" + request.strobe(lastBeat, bytes).toString(16));
    }

    @Test
    void aBundleTakesTheWordOfItsWidestElement() {
        assertThat(PortOptions.defaults("gmem", 8, 48, 24).portBits()).isEqualTo(64);
        assertThat(PortOptions.defaults("gmem", 9).wordBits()).isEqualTo(16);
        assertThat(PortOptions.defaults("gmem", 9).portBits()).isEqualTo(32);
    }

    @Test
    void refusesWhatHardwareGetsWrongInSilence() {
        assertThatThrownBy(() -> new Limits(10, 16)).hasMessageContaining("burst length 10");
        assertThatThrownBy(() -> PortOptions.defaults("gmem", 64).withPortBits(32))
                .hasMessageContaining("a port of 32 bits for words of 64");
        assertThatThrownBy(() -> Request.ofWords(Direction.READ, 6, 1, 32))
                .hasMessage("alignment: address 0x6 is no multiple of the word's 4 bytes");
        assertThat(Request.ofWords(Direction.WRITE, 8, 1 << 31, 32).byteCount()).isZero();
    }

    @Test
    void anAddressWaitsWhileTheLimitOfBurstsIsUnanswered() {
        PortOptions port = PortOptions.defaults("gmem", 32).withLimits(new Limits(4, 2), Limits.DEFAULT);
        BurstSchedule schedule = new BurstSchedule(port, 10);
        List<Slot> slots = port.split(Request.ofWords(Direction.READ, 0, 12, 32)).stream()
                .map(burst -> schedule.place(burst, 0))
                .toList();
        assertThat(slots).extracting(Slot::address).containsExactly(0L, 1L, 15L);
        assertThat(slots).extracting(Slot::answered).containsExactly(14L, 18L, 29L);
        assertThat(schedule.place(new Burst(Direction.WRITE, 0, 4, 4), 0).answered())
                .isEqualTo(14);
    }
}
