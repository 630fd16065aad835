package org.hlscosim.axi.tile;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import org.hlscosim.axi.Burst.Direction;
import org.hlscosim.axi.Fault;
import org.hlscosim.axi.MAxiMaster;

/**
 * Elements of one type, behind an m_axi master. Values are bit patterns: a load extends them with zeros, and a store
 * keeps their low bits. A row is one request. One thread at a time may use it.
 */
public final class TilePort {
    private static final int NIBBLE = 0xf;

    private final MAxiMaster bus;
    private final TileType type;
    private final long[] single = new long[1];
    private ByteBuffer staging = ByteBuffer.allocate(0);

    public TilePort(MAxiMaster bus, TileType type) {
        this.bus = bus;
        this.type = type;
    }

    public TileType type() {
        return type;
    }

    /**
     * Tests {@code count} neighbouring elements without touching them. Loads and stores do this themselves.
     *
     * @throws Fault {@code alignment} if the address is no multiple of the access size, otherwise {@code bounds}
     */
    public void probe(Direction direction, TileAddress first, int count) {
        if ((first.byteAddress() & (type.accessBytes() - 1)) != 0) {
            throw new Fault(
                    Fault.Kind.ALIGNMENT,
                    bus.name() + ": " + type + " at 0x" + Long.toHexString(first.byteAddress()) + " is not aligned to "
                            + type.accessBytes() + " bytes");
        }
        bus.requireInside(direction, first.byteAddress(), span(first, count));
    }

    public long load(TileAddress address) {
        loadRow(address, single, 0, 1);
        return single[0];
    }

    public void store(TileAddress address, long value) {
        single[0] = value;
        storeRow(address, single, 0, 1);
    }

    /** Loads {@code count} neighbouring elements into {@code values}, from {@code offset} on. */
    public void loadRow(TileAddress first, long[] values, int offset, int count) {
        Objects.checkFromIndexSize(offset, count, values.length);
        if (count == 0) {
            return;
        }
        probe(Direction.READ, first, count);
        ByteBuffer bytes = bus.readBytes(first.byteAddress(), span(first, count));
        int skipped = skippedNibbles(first);
        int bits = type.bits();
        for (int i = 0; i < count; i++) {
            values[offset + i] = switch (bits) {
                case 4 -> bytes.get((i + skipped) >>> 1) >> nibbleShift(i + skipped) & NIBBLE;
                case 8 -> Byte.toUnsignedLong(bytes.get(i));
                case 16 -> Short.toUnsignedLong(bytes.getShort(i * Short.BYTES));
                case 32 -> Integer.toUnsignedLong(bytes.getInt(i * Integer.BYTES));
                default -> bytes.getLong(i * Long.BYTES);
            };
        }
    }

    /** Stores {@code count} neighbouring elements. A nibble that shares a byte with the first or last is kept. */
    public void storeRow(TileAddress first, long[] values, int offset, int count) {
        Objects.checkFromIndexSize(offset, count, values.length);
        if (count == 0) {
            return;
        }
        probe(Direction.WRITE, first, count);
        int span = span(first, count);
        if (staging.capacity() < span) {
            staging = ByteBuffer.allocate(span).order(ByteOrder.LITTLE_ENDIAN);
        }
        // Strobes select whole bytes, so a shared byte must be read first.
        int skipped = skippedNibbles(first);
        if (skipped != 0) {
            stageFromMemory(first, 0);
        }
        if (type.isPacked() && (skipped + count) % 2 != 0) {
            stageFromMemory(first, span - 1);
        }
        int bits = type.bits();
        for (int i = 0; i < count; i++) {
            long value = values[offset + i];
            switch (bits) {
                case 4 -> stageNibble(i + skipped, (int) value & NIBBLE);
                case 8 -> staging.put(i, (byte) value);
                case 16 -> staging.putShort(i * Short.BYTES, (short) value);
                case 32 -> staging.putInt(i * Integer.BYTES, (int) value);
                default -> staging.putLong(i * Long.BYTES, value);
            }
        }
        bus.writeBytes(first.byteAddress(), staging.array(), 0, span);
    }

    private void stageFromMemory(TileAddress first, int position) {
        staging.put(position, bus.readBytes(first.byteAddress() + position, 1).get());
    }

    private void stageNibble(int nibble, int value) {
        int shift = nibbleShift(nibble);
        staging.put(nibble >>> 1, (byte) ((staging.get(nibble >>> 1) & ~(NIBBLE << shift)) | value << shift));
    }

    /** The bytes that the elements touch. No memory is as large as the cap. */
    private int span(TileAddress first, int count) {
        return (int) Math.min(Integer.MAX_VALUE, type.bytesFor(count + skippedNibbles(first)));
    }

    private int skippedNibbles(TileAddress first) {
        return type.isPacked() && first.highNibble() ? 1 : 0;
    }

    private static int nibbleShift(int nibble) {
        return (nibble & 1) * 4;
    }
}
