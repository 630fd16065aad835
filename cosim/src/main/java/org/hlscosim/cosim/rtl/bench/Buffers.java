package org.hlscosim.cosim.rtl.bench;

import java.io.Serializable;
import java.math.BigInteger;
import java.util.List;
import org.hlscosim.axi.Burst;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.axi.protocol.AddressSpace.Buffer;
import org.jspecify.annotations.Nullable;

/**
 * Places the memories behind m_axi pointers in one address space, so that none needs to be tied to its bundle. Each
 * lies at a seeded address, and wherever it is long enough, across a 4 KiB boundary.
 */
public record Buffers(List<Pointer> pointers, int addressBits, int beatBytes) implements Wiring {
    private static final long GAP = 1 << 20;

    /** A memory whose address goes to a register, or else to a pin. */
    public record Pointer(String name, int slot, @Nullable Register register, Pin pin) implements Serializable {}

    @Override
    public void attach(Call call) {
        int alignment = Math.max(beatBytes, call.conditions.alignment());
        // Above 4 GiB, an address that loses its high word shows.
        long free = addressBits > Integer.SIZE ? 1L << Integer.SIZE : 0;
        for (Pointer pointer : pointers) {
            MemoryImage image = call.slots[pointer.slot()];
            int before = call.dice.nextInt(Math.min(image.sizeInBytes(), Burst.PAGE_BYTES) + 1);
            long base = (free + GAP - before) & -Math.max(alignment, image.wordBytes());
            free = (base + image.sizeInBytes() + GAP) & -GAP;
            call.buffers.add(map(call, pointer.name(), pointer.slot(), base));
            Register register = pointer.register();
            if (register != null) {
                call.beforeStart.add(() -> register.write(call, BigInteger.valueOf(base)));
            }
            call.model.set(pointer.pin(), base);
        }
    }

    static Buffer map(Call call, String name, int slot, long base) {
        Buffer buffer = new Buffer(name, base, call.slots[slot]);
        call.atEnd.add(() -> call.slots[slot] = buffer.contents());
        return buffer;
    }
}
