package org.hlscosim.axi.protocol;

import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import java.util.function.BiConsumer;
import org.hlscosim.axi.protocol.Wires.DataChannel;
import org.jspecify.annotations.Nullable;

/** Brings each write beat together with its address, whichever of them comes first. */
final class WritePairing {
    private final Queue<OpenBurst> addresses = new ArrayDeque<>();
    private final Queue<DataChannel> earlyBeats = new ArrayDeque<>();
    private final BiConsumer<OpenBurst, DataChannel> paired;

    WritePairing(BiConsumer<OpenBurst, DataChannel> paired) {
        this.paired = paired;
    }

    /** Takes this cycle's transfers on AW and W. */
    void accept(Wires wires) {
        if (wires.aw.transfers()) {
            addresses.add(new OpenBurst(Objects.requireNonNull(wires.aw.command)));
            while (!addresses.isEmpty() && !earlyBeats.isEmpty()) {
                pair(earlyBeats.remove());
            }
        }
        if (!wires.w.transfers()) {
            return;
        }
        if (addresses.isEmpty()) {
            earlyBeats.add(new DataChannel(wires.w.data.length).takePayload(wires.w));
        } else {
            pair(wires.w);
        }
    }

    private void pair(DataChannel beat) {
        OpenBurst burst = addresses.element();
        paired.accept(burst, beat);
        if (++burst.beat == burst.command.beats()) {
            addresses.remove();
        }
    }

    @Nullable
    OpenBurst awaitingData() {
        return addresses.peek();
    }

    int beatsWithoutAddress() {
        return earlyBeats.size();
    }
}
