package org.hlscosim.cosim.rtl.bench;

import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.List;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.axi.protocol.Stalls;
import org.hlscosim.model.run.Cause;

/**
 * An ap_fifo or AXI-stream interface.
 *
 * @param isArray whether the slot is an array, which is read or written in order, and not a stream
 * @param ours TVALID or empty_n of an input; TREADY or full_n of an output
 * @param theirs the kernel's half of the handshake
 */
public record Channel(String name, int slot, boolean isArray, boolean isInput, Pin ours, Pin theirs, List<Field> fields)
        implements Wiring {
    /** The bits of a word that one pin carries. */
    public record Field(Pin pin, int lowBit, int width) implements Serializable {}

    @Override
    public void attach(Call call) {
        call.add(isInput ? new Source(call, this) : new Sink(call, this));
    }

    private static final class Source implements Agent {
        private final Call call;
        private final Channel channel;
        private final MemoryImage words;
        private final Stalls stalls;
        private int taken;
        private boolean offering;

        Source(Call call, Channel channel) {
            this.call = call;
            this.channel = channel;
            words = call.slots[channel.slot()];
            stalls = call.newStalls();
            if (!channel.isArray()) {
                call.atEnd.add(() -> call.slots[channel.slot()] = part(words, taken, words.words() - taken));
            }
            call.beforeStart.add(this::offer);
        }

        @Override
        public boolean tick() {
            boolean wanted = call.model.isHigh(channel.theirs());
            if (offering && wanted) {
                taken++;
                offering = false;
                call.noteTransfer();
            }
            if (!call.started) {
                call.model.set(channel.ours(), offering);
                return true;
            }
            offer();
            return offering ? wanted : taken < words.words();
        }

        private void offer() {
            if (!offering && taken < words.words() && !stalls.now()) {
                offering = true;
                for (Field field : channel.fields()) {
                    call.model.drive(field.pin(), words, taken, field.lowBit(), field.width());
                }
            }
            offering &= !call.done;
            call.model.set(channel.ours(), offering);
        }

        @Override
        public List<String> blocked() {
            return List.of(
                    taken == words.words()
                            ? channel.name() + " is empty, after all its " + taken + " words"
                            : channel.name() + " is blocked: "
                                    + channel.theirs().name() + " stays low for word " + (taken + 1) + " of "
                                    + words.words());
        }
    }

    private static final class Sink implements Agent {
        private final Call call;
        private final Channel channel;
        private final Stalls stalls;
        private final boolean mustHold;
        private MemoryImage words;
        private int count;
        private boolean ready;
        private boolean held;

        Sink(Call call, Channel channel) {
            this.call = call;
            this.channel = channel;
            stalls = call.newStalls();
            mustHold = channel.theirs().name().endsWith("_TVALID");
            words = call.slots[channel.slot()];
            if (!channel.isArray()) {
                count = words.words();
                call.atEnd.add(() -> call.slots[channel.slot()] = part(words, 0, count));
            }
            setReady(true);
        }

        @Override
        public boolean tick() {
            boolean valid = call.model.isHigh(channel.theirs());
            if (held && (!valid || changed())) {
                throw new Stop(
                        Cause.STREAM,
                        "breaks rule 1 on " + channel.name() + ": " + (valid ? "the payload changed" : "TVALID fell")
                                + " before TREADY, in cycle " + call.cycles);
            }
            if (valid && (ready || mustHold)) {
                sample();
            }
            held = valid && !ready && mustHold;
            if (valid && ready) {
                count++;
                call.noteTransfer();
            }
            setReady(call.done || !stalls.now());
            // A FIFO's writer waits for full_n, so that must not stay low.
            return valid || !ready;
        }

        private boolean changed() {
            MemoryImage before = part(words, count, 1);
            sample();
            return !before.equals(part(words, count, 1));
        }

        private void sample() {
            if (count == words.words()) {
                grow();
            }
            for (Field field : channel.fields()) {
                call.model.sample(field.pin(), words, count, field.lowBit(), field.width());
            }
        }

        private void grow() {
            int most = MemoryImage.MAX_BYTES / words.wordBytes();
            if (channel.isArray() || count == most) {
                throw new Stop(Cause.OUT_OF_BOUNDS, "writes more than " + count + " words to " + channel.name());
            }
            int room = (int) Math.min(most, 2L * count + 16);
            ByteBuffer larger = ByteBuffer.allocate(room * words.wordBytes()).put(words.bytes());
            words = MemoryImage.readFrom(larger.clear(), words.wordBits(), room);
        }

        private void setReady(boolean now) {
            ready = now;
            call.model.set(channel.ours(), now);
        }
    }

    private static MemoryImage part(MemoryImage image, int first, int count) {
        return MemoryImage.readFrom(image.view(first, count), image.wordBits(), count);
    }
}
