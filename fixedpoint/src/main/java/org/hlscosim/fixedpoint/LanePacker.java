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
    private final int wordBytes;
    private final int lanesPerWord;
    private final int laneBits;
    /** The bits from each lane to the next if that never varies, else 0. */
    private final int stride;
    // The layout repeats in groups of whole longs.
    private final int groupLongs;
    private final int groupLanes;

    private final Block spare = new Block();
    private final Block merged = new Block();
    private long[] longs = {};

    /** Words of {@code wordBytes} bytes, a power of two, with lane k at bit {@code k * laneBits}. */
    public LanePacker(int wordBytes, int lanesPerWord, int laneBits) {
        long wordBits = (long) wordBytes * Byte.SIZE;
        if (Integer.bitCount(wordBytes) != 1
                || lanesPerWord < 1
                || laneBits < 1
                || (long) lanesPerWord * laneBits > wordBits) {
            throw new IllegalArgumentException(lanesPerWord + " lanes of " + laneBits + " bits in " + wordBytes
                    + " bytes: a word is a power of two of bytes, and holds one lane or more");
        }
        this.wordBytes = wordBytes;
        this.lanesPerWord = lanesPerWord;
        this.laneBits = laneBits;
        this.stride =
                lanesPerWord == 1 || (long) lanesPerWord * laneBits == wordBits ? (int) (wordBits / lanesPerWord) : 0;
        this.groupLongs = Math.max(1, (stride != 0 ? stride : (int) wordBits) / Long.SIZE);
        this.groupLanes = (int) ((long) groupLongs * Long.BYTES * lanesPerWord / wordBytes);
    }

    /** The words that hold this many elements. */
    public int wordsFor(int count) {
        return (int) (((long) ApArray.checkLength(count) + lanesPerWord - 1) / lanesPerWord);
    }

    /** Reads {@code count} elements from lane {@code firstLane} on; {@code into} takes that length. */
    public void unpack(ByteBuffer words, int firstLane, int count, ApArray<?, ?> into) {
        int partBits = partBits(into);
        ByteBuffer source = words.slice().order(ByteOrder.LITTLE_ENDIAN);
        Objects.checkFromIndexSize(firstLane, count, (long) source.limit() / wordBytes * lanesPerWord);
        into.resize(count);
        FixedFormat format = into.format;
        for (int block = 0; block < into.blockCount(); block++) {
            int first = firstLane + block * Block.SIZE;
            int size = into.blockSize(block);
            Block[] parts = into.blocks[block];
            if (laneBits <= Long.SIZE && format.signedWidth() <= Long.SIZE) {
                unpackLanes(source, first, parts[0].shape(lanesFor(format), format.signedWidth(), size));
                split(parts, partBits, format);
                continue;
            }
            load(source, first, size);
            for (int part = 0; part < parts.length; part++) {
                Block out = parts[part].shape(
                        Kind.holding(Math.max(format.signedWidth(), Long.SIZE)), format.signedWidth(), size);
                for (int k = 0; k < out.digits; k++) {
                    gather(out, k, first, part * partBits + k * Block.DIGIT_BITS);
                    if (k < out.digits - 1) {
                        LongLoops.field(out.planes[k], out.planes[k], 0, 0, Block.DIGIT_MASK, size);
                    }
                }
                out.wrap(format);
            }
        }
    }

    /** Writes {@link #wordsFor} whole words to the start of {@code words}. */
    public void pack(ApArray<?, ?> from, byte[] words) {
        int partBits = partBits(from);
        int byteCount = Math.multiplyExact(wordsFor(from.length()), wordBytes);
        ByteBuffer target = ByteBuffer.wrap(words, 0, byteCount).order(ByteOrder.LITTLE_ENDIAN);
        if (stride == Integer.SIZE) {
            packInts(from, partBits, target);
            Arrays.fill(words, from.length() * Integer.BYTES, byteCount, (byte) 0);
            return;
        }
        int wholeLongs = byteCount / Long.BYTES;
        Arrays.fill(longs(wholeLongs + 1), 0, wholeLongs + 1, 0);
        Kind kind = partBits <= Long.SIZE ? Kind.LONG : Kind.DIGITS;
        int pieceBits = kind == Kind.LONG ? partBits : Block.DIGIT_BITS;
        for (int block = 0; block < from.blockCount(); block++) {
            for (int part = 0; part < from.parts; part++) {
                Block values = from.blocks[block][part].as(kind, partBits, spare);
                for (int k = 0, low = 0; low < partBits; k++, low += pieceBits) {
                    long mask = Block.ones(Math.min(pieceBits, partBits - low));
                    scatter(values.planes[k], mask, values.size, block * Block.SIZE, part * partBits + low);
                }
            }
        }
        target.asLongBuffer().put(longs, 0, wholeLongs);
        for (int i = wholeLongs * Long.BYTES; i < byteCount; i++) {
            words[i] = (byte) (longs[wholeLongs] >>> (i * Byte.SIZE));
        }
    }

    private int partBits(ApArray<?, ?> array) {
        if (array.format.width() > laneBits / array.parts) {
            throw new IllegalArgumentException((array.parts == 1 ? "" : "a complex ") + array.format
                    + " does not fit a lane of " + laneBits + " bits");
        }
        return laneBits / array.parts;
    }

    private Kind lanesFor(FixedFormat format) {
        return Kind.holding(Math.max(laneBits, format.signedWidth()));
    }

    private void unpackLanes(ByteBuffer source, int first, Block out) {
        if (out.kind == Kind.INT && stride == Integer.SIZE) {
            source.asIntBuffer().get(first, out.ints, 0, out.size);
        } else if (out.kind == Kind.LONG && stride == Long.SIZE) {
            source.asLongBuffer().get(first, out.planes[0], 0, out.size);
        } else {
            load(source, first, out.size);
            gather(out, 0, first, 0);
        }
    }

    /** Turns the whole lanes in the first part into the values of each part. */
    private static void split(Block[] parts, int partBits, FixedFormat format) {
        Block lanes = parts[0];
        if (parts.length == 1) {
            lanes.wrap(format);
            return;
        }
        Block high = parts[1].shape(lanes.kind, lanes.bits, lanes.size);
        long min = format.signed() ? -1L << (format.width() - 1) : 0;
        long mask = Block.ones(format.width());
        if (lanes.kind == Kind.INT) {
            IntLoops.split(lanes.ints, high.ints, partBits, (int) min, (int) mask, lanes.size);
        } else {
            LongLoops.field(high.planes[0], lanes.planes[0], partBits, min, mask, lanes.size);
            lanes.wrap(format);
        }
    }

    /** Copies the groups that hold these lanes. */
    private void load(ByteBuffer source, int first, int count) {
        int from = first / groupLanes * groupLongs;
        int wanted = ((first + count - 1) / groupLanes + 1) * groupLongs - from;
        int whole = Math.min(wanted, source.limit() / Long.BYTES - from);
        source.asLongBuffer().get(from, longs(wanted + 1), 0, whole);
        if (whole < wanted) {
            long tail = 0;
            for (int i = (from + whole) * Long.BYTES; i < source.limit(); i++) {
                tail |= (source.get(i) & 0xffL) << (i * Byte.SIZE);
            }
            longs[whole] = tail;
        }
    }

    private void gather(Block out, int plane, int first, int offset) {
        int firstLane = first % groupLanes;
        for (int i = 0; i < Math.min(groupLanes, out.size); i++) {
            long bit = position(firstLane + i) + offset;
            if (out.kind == Kind.INT) {
                BitLoops.gather(out.ints, i, groupLanes, out.size, longs, bit, groupLongs);
            } else {
                BitLoops.gather(out.planes[plane], i, groupLanes, out.size, longs, bit, groupLongs);
            }
        }
    }

    private void scatter(long[] values, long mask, int size, int first, int offset) {
        for (int i = 0; i < Math.min(groupLanes, size); i++) {
            BitLoops.scatter(values, mask, i, groupLanes, size, longs, position(first + i) + offset, groupLongs);
        }
    }

    private void packInts(ApArray<?, ?> from, int partBits, ByteBuffer target) {
        for (int block = 0; block < from.blockCount(); block++) {
            int size = from.blockSize(block);
            merged.shape(Integer.SIZE, size).clear();
            for (int part = 0; part < from.parts; part++) {
                int[] values = from.blocks[block][part].as(Kind.INT, spare).ints;
                IntLoops.addField(merged.ints, values, (int) Block.ones(partBits), 1 << (part * partBits), size);
            }
            target.asIntBuffer().put(block * Block.SIZE, merged.ints, 0, size);
        }
    }

    private long position(int lane) {
        return (long) (lane / lanesPerWord) * wordBytes * Byte.SIZE + (long) (lane % lanesPerWord) * laneBits;
    }

    private long[] longs(int count) {
        if (longs.length <= count) {
            longs = new long[count + 1];
        }
        return longs;
    }
}
