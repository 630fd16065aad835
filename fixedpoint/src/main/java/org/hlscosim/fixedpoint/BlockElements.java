package org.hlscosim.fixedpoint;

import static org.hlscosim.fixedpoint.Block.DIGIT_BITS;

import org.hlscosim.fixedpoint.Block.Kind;

/** Reads, writes and rearranges the values of blocks one at a time. */
final class BlockElements {
    private BlockElements() {}

    /** The low 64 bits of one value. */
    static long low(Block block, int index) {
        if (block.kind != Kind.DIGITS) {
            return block.kind == Kind.INT ? block.ints[index] : block.planes[0][index];
        }
        long value = 0;
        for (int k = 0; k < block.digits && k * DIGIT_BITS < Long.SIZE; k++) {
            value += block.planes[k][index] << (k * DIGIT_BITS);
        }
        return value;
    }

    static WideInt exact(Block block, int index) {
        if (block.kind != Kind.DIGITS) {
            return WideInt.of(low(block, index));
        }
        int k = block.digits - 1;
        WideInt value = WideInt.of(k % 2 == 0 ? block.planes[k][index] : twoDigits(block, --k, index));
        for (k -= 2; k >= 0; k -= 2) {
            value = value.shiftLeft(2 * DIGIT_BITS).add(WideInt.of(twoDigits(block, k, index)));
        }
        return value;
    }

    private static long twoDigits(Block block, int lower, int index) {
        return (block.planes[lower + 1][index] << DIGIT_BITS) + block.planes[lower][index];
    }

    static Fixed get(Block block, int index, FixedFormat format) {
        return format.width() <= Long.SIZE ? format.fromBits(low(block, index)) : format.holding(exact(block, index));
    }

    /** Sets one value to {@code value * 2^shift}, which must fit. */
    static void set(Block block, int index, long value, int shift) {
        if (block.kind == Kind.INT) {
            block.ints[index] = (int) value << shift;
        } else if (block.kind == Kind.LONG) {
            block.planes[0][index] = value << shift;
        } else {
            for (int k = 0; k < block.digits; k++) {
                int position = k * DIGIT_BITS - shift;
                long digit = position >= 0 ? value >> Math.min(position, 63) : value << Math.min(-position, DIGIT_BITS);
                block.planes[k][index] = k == block.digits - 1 ? digit : digit & Block.DIGIT_MASK;
            }
        }
    }

    static void set(Block block, int index, Fixed value) {
        if (block.kind != Kind.DIGITS) {
            set(block, index, value.rawLong(), 0);
            return;
        }
        for (int k = 0; k < block.digits; k++) {
            block.planes[k][index] = digit(value.exact(), k, block.digits);
        }
    }

    /** Digit {@code k} of a value that is held in {@code count} planes. */
    static long digit(WideInt value, int k, int count) {
        long rest = value.shiftLeft(-k * DIGIT_BITS).low();
        return k == count - 1 ? rest : rest & Block.DIGIT_MASK;
    }

    /** Fills a block from one of the same kind, at the positions listed from {@code first} on. */
    static void gather(Block out, Block source, int[] positions, int first) {
        if (out.kind == Kind.INT) {
            for (int i = 0; i < out.size; i++) {
                out.ints[i] = source.ints[positions[first + i]];
            }
        }
        for (int k = 0; k < out.digits; k++) {
            for (int i = 0; i < out.size; i++) {
                out.planes[k][i] = source.planes[k][positions[first + i]];
            }
        }
    }

    /** Copies every {@code stride}th value between blocks of one format. */
    static void copyEvery(int stride, Block out, int to, Block source, int from, int count) {
        if (out.kind == Kind.INT && source.kind == Kind.INT) {
            for (int i = to, index = from; i < to + count; i++, index += stride) {
                out.ints[i] = source.ints[index];
            }
        } else if (out.kind != source.kind) {
            for (int i = to, index = from; i < to + count; i++, index += stride) {
                set(out, i, low(source, index), 0);
            }
        } else {
            for (int k = 0; k < out.digits; k++) {
                for (int i = to, index = from; i < to + count; i++, index += stride) {
                    out.planes[k][i] = source.planes[k][index];
                }
            }
        }
    }
}
