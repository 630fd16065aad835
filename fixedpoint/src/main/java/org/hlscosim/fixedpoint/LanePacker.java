package org.hlscosim.fixedpoint;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;
import org.hlscosim.fixedpoint.Block.Kind;
import org.hlscosim.fixedpoint.loops.BitLoops;
import org.hlscosim.fixedpoint.loops.IntLoops;
import org.hlscosim.fixedpoint.loops.LongLoops;

/**
 * Moves arrays from and to little-endian words that hold one element in each lane, lane 0 lowest. A complex element
 * has its real part in the low half of its lane. Unpacking ignores the bits above a value; packing fills them with its
 * sign, and all bits outside the lanes with zeros. One thread at a time may use it.
 */
public final class LanePacker {
    private static final int MAX_WORD_BYTES = 1 << 16;

    private final int wordBytes;
    private final int lanesPerWord;
    private final int laneBits;
    /** The bits from each lane to the next if that never varies, else 0. */
    private final int stride;

    private final LaneWindow window;
    private final Block spare = new Block();
    private final Block merged = new Block();
    private short[] shorts = {};

    /** Words of {@code wordBytes} bytes, with lane k at bit {@code k * laneBits}. */
    public LanePacker(int wordBytes, int lanesPerWord, int laneBits) {
        int wordBits = wordBytes * Byte.SIZE;
        long used = (long) lanesPerWord * laneBits;
        if (wordBytes < 1 || wordBytes > MAX_WORD_BYTES || lanesPerWord < 1 || laneBits < 1 || used > wordBits) {
            throw new IllegalArgumentException(lanesPerWord + " lanes of " + laneBits + " bits in " + wordBytes
                    + " bytes: a word has up to " + MAX_WORD_BYTES + " bytes, and holds one lane or more");
        }
        this.wordBytes = wordBytes;
        this.lanesPerWord = lanesPerWord;
        this.laneBits = laneBits;
        this.stride = lanesPerWord == 1 || used == wordBits ? wordBits / lanesPerWord : 0;
        this.window = new LaneWindow(wordBytes, lanesPerWord, laneBits);
    }

    /** The words that hold this many elements. */
    public int wordsFor(int count) {
        return Storage.checkLength(count) == 0 ? 0 : (count - 1) / lanesPerWord + 1;
    }

    /** Reads {@code count} elements from lane {@code firstLane} on; {@code into} takes that length. */
    public void unpack(ByteBuffer words, int firstLane, int count, ApArray<?, ?> into) {
        int partBits = partBits(into);
        boolean ready = words.position() == 0 && words.order() == ByteOrder.LITTLE_ENDIAN;
        ByteBuffer source = ready ? words : words.slice().order(ByteOrder.LITTLE_ENDIAN);
        Objects.checkFromIndexSize(firstLane, count, (long) (source.limit() / wordBytes) * lanesPerWord);
        Storage storage = into.storage;
        FixedFormat format = into.format;
        boolean joins = into.parts == 2 && laneBits <= Integer.SIZE && format.signedWidth() <= IntLoops.HALF;
        Block[] joined = joins ? storage.resizeJoined(count) : null;
        if (!joins) {
            storage.resize(count);
        }
        for (int block = 0; block < storage.blockCount(); block++) {
            int first = firstLane + block * Block.SIZE;
            int size = storage.blockSize(block);
            if (joined != null) {
                readLanes(source, first, joined[block].shape(Integer.SIZE, size));
                alignHalves(joined[block], partBits, format);
            } else if (laneBits <= Long.SIZE && format.signedWidth() <= Long.SIZE) {
                unpackWholeLanes(source, first, size, storage.block(block), format);
            } else {
                window.load(source, first, size);
                for (int part = 0; part < into.parts; part++) {
                    unpackField(part * partBits, size, storage.block(block)[part], format);
                }
            }
        }
    }

    private static void alignHalves(Block lanes, int partBits, FixedFormat format) {
        if (format.width() < IntLoops.HALF) {
            int min = format.signed() ? -1 << (format.width() - 1) : 0;
            IntLoops.alignHalves(lanes.ints, partBits, min, (int) Block.ones(format.width()), lanes.size);
        }
    }

    private void unpackWholeLanes(ByteBuffer source, int first, int size, Block[] parts, FixedFormat format) {
        int bits = format.signedWidth();
        Block lanes =
                parts[0].shape(parts.length == 2 ? Kind.LONG : Kind.holding(Math.max(laneBits, bits)), bits, size);
        readLanes(source, first, lanes);
        if (parts.length == 2) {
            LongLoops.field(parts[1].scratch(size), lanes.planes[0], laneBits / 2, 0, -1, size);
            parts[1].wrap(format);
        }
        lanes.wrap(format);
    }

    private void readLanes(ByteBuffer source, int first, Block out) {
        if (out.kind == Kind.INT && stride == Integer.SIZE) {
            source.asIntBuffer().get(first, out.ints, 0, out.size);
        } else if (out.kind == Kind.INT && stride == Short.SIZE) {
            shorts = shorts.length < out.size ? new short[out.size] : shorts;
            source.asShortBuffer().get(first, shorts, 0, out.size);
            BitLoops.widen(out.ints, shorts, out.size);
        } else if (out.kind == Kind.LONG && stride == Long.SIZE) {
            source.asLongBuffer().get(first, out.planes[0], 0, out.size);
        } else {
            window.load(source, first, out.size);
            window.gather(out, 0, laneBits, 0);
        }
    }

    private void unpackField(int offset, int size, Block out, FixedFormat format) {
        out.shape(Math.max(format.signedWidth(), Long.SIZE), size);
        for (int k = 0; k < out.digits; k++) {
            window.gather(out, k, out.digits == 1 ? format.width() : Block.DIGIT_BITS, offset + k * Block.DIGIT_BITS);
            if (k < out.digits - 1) {
                LongLoops.field(out.planes[k], out.planes[k], 0, 0, Block.DIGIT_MASK, size);
            }
        }
        out.wrap(format);
    }

    /** Writes {@link #wordsFor} whole words to the start of {@code words}. */
    public void pack(ApArray<?, ?> from, byte[] words) {
        int partBits = partBits(from);
        int byteCount = Math.multiplyExact(wordsFor(from.length()), wordBytes);
        Arrays.fill(words, 0, byteCount, (byte) 0);
        ByteBuffer target = ByteBuffer.wrap(words).order(ByteOrder.LITTLE_ENDIAN);
        for (int block = 0; block < from.storage.blockCount(); block++) {
            Block[] parts = from.storage.block(block);
            int size = from.storage.blockSize(block);
            if (stride == Integer.SIZE) {
                target.asIntBuffer().put(block * Block.SIZE, merge(Kind.INT, parts, partBits).ints, 0, size);
                continue;
            }
            if (stride == Long.SIZE) {
                target.asLongBuffer().put(block * Block.SIZE, merge(Kind.LONG, parts, partBits).planes[0], 0, size);
                continue;
            }
            window.load(target, block * Block.SIZE, size);
            if (laneBits <= Long.SIZE) {
                window.scatter(merge(Kind.LONG, parts, partBits), 0, laneBits, 0);
            } else {
                for (int part = 0; part < parts.length; part++) {
                    packField(parts[part], partBits, part * partBits);
                }
            }
            window.store(target);
        }
    }

    private Block merge(Kind kind, Block[] parts, int partBits) {
        int size = parts[0].size;
        long mask = Block.ones(partBits);
        merged.shape(kind, laneBits, size).clear();
        for (int part = 0; part < parts.length; part++) {
            Block values = parts[part].as(kind, spare);
            if (kind == Kind.INT) {
                IntLoops.addField(merged.ints, values.ints, (int) mask, 1 << (part * partBits), size);
            } else {
                LongLoops.addField(merged.planes[0], values.planes[0], 0, mask, 1L << (part * partBits), size);
            }
        }
        return merged;
    }

    private void packField(Block part, int partBits, int offset) {
        Block values = part.as(partBits <= Long.SIZE ? Kind.LONG : Kind.DIGITS, partBits, spare);
        int planeBits = values.kind == Kind.LONG ? partBits : Block.DIGIT_BITS;
        for (int k = 0, low = 0; low < partBits; k++, low += planeBits) {
            window.scatter(values, k, Math.min(planeBits, partBits - low), offset + low);
        }
    }

    private int partBits(ApArray<?, ?> array) {
        if (array.format.width() > laneBits / array.parts) {
            throw new IllegalArgumentException((array.parts == 1 ? "" : "a complex ") + array.format
                    + " does not fit a lane of " + laneBits + " bits");
        }
        return laneBits / array.parts;
    }
}
