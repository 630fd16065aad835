package org.hlscosim.axi.dma;

import java.util.function.Consumer;
import org.hlscosim.axi.Burst.Direction;
import org.hlscosim.axi.Fault;
import org.hlscosim.axi.MAxiMaster;
import org.jspecify.annotations.Nullable;

/**
 * The DMA engine between a scratchpad (WRAM, a byte array) and a memory (MRAM). Threads may share it: it runs one
 * transfer at a time.
 *
 * <p>A transfer is refused with a {@link Fault}, in this order: {@code alignment} if either address is no multiple of 8;
 * {@code size} unless it is a multiple of 8 in 8..2048; {@code bounds} if it runs past the memory.
 */
public final class DmaPort {
    public static final int LINE_BYTES = 8;
    public static final int MAX_BYTES = 2048;

    private final MAxiMaster bus;
    private @Nullable Consumer<Transfer> listener;

    public DmaPort(MAxiMaster bus) {
        this.bus = bus;
    }

    /** Shows every later transfer to {@code transfers} as it is issued, be it refused or not. */
    public synchronized void listen(Consumer<Transfer> transfers) {
        listener = transfers;
    }

    public synchronized void read(long mramAddress, byte[] wram, int wramAddress, long bytes) {
        int count = issue(new Transfer(Direction.READ, mramAddress, bytes), wramAddress);
        bus.readBytes(mramAddress, count).get(wram, wramAddress, count);
    }

    public synchronized void write(byte[] wram, int wramAddress, long mramAddress, long bytes) {
        int count = issue(new Transfer(Direction.WRITE, mramAddress, bytes), wramAddress);
        bus.writeBytes(mramAddress, wram, wramAddress, count);
    }

    private int issue(Transfer transfer, int wramAddress) {
        if (listener != null) {
            listener.accept(transfer);
        }
        if ((transfer.mramAddress() | wramAddress) % LINE_BYTES != 0) {
            throw new Fault(
                    Fault.Kind.ALIGNMENT,
                    bus.name() + ": transfer " + transfer + " with WRAM address " + wramAddress
                            + ": both addresses must be multiples of " + LINE_BYTES);
        }
        long bytes = transfer.bytes();
        if (bytes < LINE_BYTES || bytes > MAX_BYTES || bytes % LINE_BYTES != 0) {
            throw new Fault(
                    Fault.Kind.SIZE,
                    bus.name() + ": transfer " + transfer + ": the size must be a multiple of " + LINE_BYTES + " in "
                            + LINE_BYTES + ".." + MAX_BYTES);
        }
        return (int) bytes;
    }
}
