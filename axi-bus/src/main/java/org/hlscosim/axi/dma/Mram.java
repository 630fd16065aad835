package org.hlscosim.axi.dma;

import static org.hlscosim.axi.dma.DmaPort.LINE_BYTES;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.hlscosim.axi.Fault;

/**
 * The unaligned and atomic accesses of UPMEM's runtime, built from aligned transfers. Threads may share it. MRAM
 * addresses are unsigned. An operation stops with the {@link Fault} of the first transfer that {@link DmaPort} refuses.
 */
public final class Mram {
    /** How {@link #writeUnaligned} holds the length of its aligned body. */
    public enum Variant {
        /** In full, so every byte arrives. */
        REPAIRED,
        /** In 8 bits, as SDK 2024.1.0 and 2025.1.0 do: a body of 256 bytes or more silently loses data. */
        SHIPPED
    }

    private final DmaPort dma;
    private final LineLocks locks;
    private final Variant variant;

    /** The repaired runtime. */
    public Mram(DmaPort dma, LineLocks locks) {
        this(dma, locks, Variant.REPAIRED);
    }

    public Mram(DmaPort dma, LineLocks locks, Variant variant) {
        this.dma = dma;
        this.locks = locks;
        this.variant = variant;
    }

    /** How far into its line an address lies. */
    public static int offsetInLine(long address) {
        return (int) (address & (LINE_BYTES - 1));
    }

    /**
     * Fetches, in one transfer, every line that holds a wanted byte. That overwrites up to {@code bytes + 14} bytes.
     *
     * @return the WRAM address of the first wanted byte
     */
    public int readUnaligned(long mramAddress, byte[] wram, int wramAddress, long bytes) {
        int offset = offsetInLine(mramAddress);
        long lines = (offset + bytes + LINE_BYTES - 1) & -LINE_BYTES;
        // Rounding a size near 2^64 must not wrap it into a legal one.
        dma.read(mramAddress - offset, wram, wramAddress, Long.compareUnsigned(lines, bytes) < 0 ? bytes : lines);
        return wramAddress + offset;
    }

    /**
     * Stores bytes by patching the head's line, moving the aligned body, and patching the tail's line.
     *
     * @throws Fault {@code alignment}, before any transfer, if the two addresses lie at different offsets in their lines
     */
    public void writeUnaligned(byte[] wram, int wramAddress, long mramAddress, int bytes) {
        if (bytes < 0) {
            throw new Fault(Fault.Kind.SIZE, "unaligned write of " + bytes + " bytes: the size must not be negative");
        }
        int offset = offsetInLine(mramAddress);
        if (offset == 0 && bytes % LINE_BYTES == 0) {
            dma.write(wram, wramAddress, mramAddress, bytes);
            return;
        }
        if (offsetInLine(wramAddress) != offset) {
            throw new Fault(
                    Fault.Kind.ALIGNMENT,
                    "unaligned write from WRAM address " + wramAddress + " to MRAM address "
                            + Long.toUnsignedString(mramAddress) + ": they must be equal modulo " + LINE_BYTES);
        }
        int head = offset == 0 ? 0 : Math.min(bytes, LINE_BYTES - offset);
        int tail = (bytes - head) % LINE_BYTES;
        int body = (bytes - head - tail) & (variant == Variant.SHIPPED ? 0xff : -1);
        if (offset > 0) {
            patchLine(mramAddress, line -> line.put(offset, wram, wramAddress, head));
        }
        if (body > 0) {
            dma.write(wram, wramAddress + head, mramAddress + head, body);
        }
        if (bytes - head > body) {
            patchLine(mramAddress + head + body, line -> line.put(0, wram, wramAddress + head + body, tail));
        }
    }

    public void writeByteAtomic(long mramAddress, int value) {
        updateByteAtomic(mramAddress, old -> value);
    }

    /** Passes a byte, as 0..255, through {@code update} under its line's lock. */
    public void updateByteAtomic(long mramAddress, IntUnaryOperator update) {
        int at = offsetInLine(mramAddress);
        patchLine(mramAddress, line -> line.put(at, (byte) update.applyAsInt(Byte.toUnsignedInt(line.get(at)))));
    }

    public void writeIntAtomic(long mramAddress, int value) {
        updateIntAtomic(mramAddress, old -> value);
    }

    /** Passes an int through {@code update}. As in the runtime, any address but a line's first means its upper half. */
    public void updateIntAtomic(long mramAddress, IntUnaryOperator update) {
        int at = offsetInLine(mramAddress) == 0 ? 0 : Integer.BYTES;
        patchLine(mramAddress, line -> line.putInt(at, update.applyAsInt(line.getInt(at))));
    }

    /** Reads, patches and writes back the line that holds an address. */
    private void patchLine(long mramAddress, Consumer<ByteBuffer> patch) {
        long lineAddress = mramAddress & -LINE_BYTES;
        ByteBuffer line = ByteBuffer.allocate(LINE_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        locks.holding(Math.floorMod(lineAddress / LINE_BYTES, LineLocks.COUNT), () -> {
            dma.read(lineAddress, line.array(), 0, LINE_BYTES);
            patch.accept(line);
            dma.write(line.array(), 0, lineAddress, LINE_BYTES);
        });
    }
}
