package org.hlscosim.axi;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.hlscosim.axi.Burst.Direction;

/**
 * The adapter of one bundle, as {@code #pragma HLS interface m_axi} configures it.
 *
 * @param portBits the width of the AXI data bus, which may exceed the word's
 * @param latency the cycles by which the kernel's schedule issues a request early
 */
public record PortOptions(String bundle, int wordBits, int portBits, Limits read, Limits write, int latency)
        implements Serializable {
    private static final int MIN_PORT_BITS = 32;

    /** {@code max_*_burst_length} and {@code num_*_outstanding} of one direction. */
    public record Limits(int burstBeats, int outstanding) implements Serializable {
        public static final Limits DEFAULT = new Limits(16, 16);

        public Limits {
            if (Integer.bitCount(burstBeats) != 1 || Integer.compareUnsigned(burstBeats, 256) > 0) {
                throw new IllegalArgumentException("burst length " + burstBeats + ": must be a power of two in 1..256");
            }
            if (outstanding < 1) {
                throw new IllegalArgumentException(outstanding + " outstanding bursts: must be at least 1");
            }
        }
    }

    public PortOptions {
        int least = Math.max(MIN_PORT_BITS, MemoryImage.bytesPerWord(wordBits) * Byte.SIZE);
        if (Integer.bitCount(portBits) != 1 || portBits < least || portBits > MemoryImage.MAX_WORD_BITS) {
            throw new IllegalArgumentException(bundle + ": a port of " + portBits + " bits for words of " + wordBits
                    + ": must be a power of two in " + least + ".." + MemoryImage.MAX_WORD_BITS);
        }
        if (latency < 0) {
            throw new IllegalArgumentException(bundle + ": latency " + latency + ": must not be negative");
        }
    }

    /** What Vitis builds, in the Vivado IP flow, for a bundle of arguments with elements of these widths. */
    public static PortOptions defaults(String bundle, int... elementBits) {
        int wordBits = MemoryImage.bytesPerWord(IntStream.of(elementBits).max().orElseThrow()) * Byte.SIZE;
        return new PortOptions(bundle, wordBits, Math.max(MIN_PORT_BITS, wordBits), Limits.DEFAULT, Limits.DEFAULT, 0);
    }

    public PortOptions withPortBits(int bits) {
        return new PortOptions(bundle, wordBits, bits, read, write, latency);
    }

    public PortOptions withLimits(Limits reads, Limits writes) {
        return new PortOptions(bundle, wordBits, portBits, reads, writes, latency);
    }

    public PortOptions withLatency(int cycles) {
        return new PortOptions(bundle, wordBits, portBits, read, write, cycles);
    }

    public Limits limits(Direction direction) {
        return direction == Direction.READ ? read : write;
    }

    public int bytesPerBeat() {
        return portBits / Byte.SIZE;
    }

    /**
     * The bursts of a request, in order: whole beats, no more at a time than the limit, and never across 4 KiB. With
     * the defaults for 32-bit words, 40 words at 4076 give 5 beats at 4076, 16 at 4096, 16 at 4160 and 3 at 4224.
     */
    public List<Burst> split(Request request) {
        List<Burst> bursts = new ArrayList<>();
        if (request.byteCount() == 0) {
            return bursts;
        }
        int beatBytes = bytesPerBeat();
        long stop = (request.byteAddress() + request.byteCount() + beatBytes - 1) & -beatBytes;
        for (long next = request.byteAddress() & -beatBytes; next < stop; ) {
            long room = Math.min(stop - next, Burst.PAGE_BYTES - (next & (Burst.PAGE_BYTES - 1)));
            int beats = (int) Math.min(limits(request.direction()).burstBeats(), room / beatBytes);
            bursts.add(new Burst(request.direction(), next, beats, beatBytes));
            next += (long) beats * beatBytes;
        }
        return bursts;
    }
}
