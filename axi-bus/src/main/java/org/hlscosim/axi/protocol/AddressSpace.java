package org.hlscosim.axi.protocol;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.hlscosim.axi.MemoryImage;
import org.jspecify.annotations.Nullable;

/** The buffers that a port can reach, each at its base address. No two may share a beat. */
public final class AddressSpace {
    /** A working copy of one memory. */
    public static final class Buffer {
        final long base;
        final byte[] bytes;
        private final String name;
        private final MemoryImage original;

        public Buffer(String name, long base, MemoryImage image) {
            this.name = name;
            this.base = base;
            this.original = image;
            bytes = new byte[image.sizeInBytes()];
            image.bytes().get(bytes);
        }

        /** What it holds now. */
        public MemoryImage contents() {
            return MemoryImage.readFrom(ByteBuffer.wrap(bytes), original.wordBits(), original.words());
        }

        boolean holds(long from, long to) {
            return from >= base && to <= base + bytes.length;
        }
    }

    private final List<Buffer> buffers = new ArrayList<>();

    public void add(Buffer buffer) {
        buffers.add(buffer);
    }

    /** The buffer with a byte from {@code from} up to {@code to}, which is excluded. */
    @Nullable
    Buffer touching(long from, long to) {
        for (int i = 0; i < buffers.size(); i++) {
            Buffer buffer = buffers.get(i);
            if (Math.max(from, buffer.base) < Math.min(to, buffer.base + buffer.bytes.length)) {
                return buffer;
            }
        }
        return null;
    }

    /** An address outside every buffer, as an element of the nearest. */
    String describeStray(long address) {
        return "0x" + Long.toHexString(address)
                + buffers.stream()
                        .min(Comparator.comparingLong(
                                buffer -> Math.abs(address - buffer.base - buffer.bytes.length / 2)))
                        .map(near -> ", which would be " + near.name + "["
                                + Math.floorDiv(address - near.base, near.original.wordBytes()) + "]; its depth is "
                                + near.original.words())
                        .orElse(", but the port has no buffer");
    }
}
