package org.hlscosim.fixedpoint;

import java.util.Arrays;
import org.hlscosim.fixedpoint.loops.DigitLoops;
import org.hlscosim.fixedpoint.loops.IntLoops;
import org.hlscosim.fixedpoint.loops.LongLoops;

/**
 * A run of signed integers of any width, short enough to stay in the first-level cache. Arrays are stored as blocks,
 * and every bulk operation is a few vector passes over each. Arithmetic is modular in what the lanes hold.
 */
final class Block {
    /** The values in each block of an array but the last. */
    static final int SIZE = 2048;
    /** Leaves room in a lane for a hundred products of digits between carries. */
    static final int DIGIT_BITS = 28;

    static final long DIGIT_MASK = (1L << DIGIT_BITS) - 1;
    private static final int ADDITIONS_BETWEEN_CARRIES = 100;
    private static final int[] NO_INTS = {};
    private static final long[] NO_LONGS = {};
    private static final long[][] NO_PLANES = {};

    /** How the values are held. */
    enum Kind {
        INT,
        LONG,
        /** One plane of longs for each digit, lowest first. Only the top digit is signed. */
        DIGITS;

        static Kind holding(int bits) {
            return bits <= Integer.SIZE ? INT : bits <= Long.SIZE ? LONG : DIGITS;
        }
    }

    Kind kind = Kind.INT;
    /** A signed width that holds every value. */
    int bits = 1;

    int size;
    int[] ints = NO_INTS;
    long[][] planes = NO_PLANES;
    /** The planes in use: one for {@link Kind#LONG}. */
    int digits;

    private int additions;

    static Block[] row(int count) {
        Block[] blocks = new Block[count];
        for (int i = 0; i < count; i++) {
            blocks[i] = new Block();
        }
        return blocks;
    }

    static int digitsFor(int bits) {
        return (bits + DIGIT_BITS - 1) / DIGIT_BITS;
    }

    /** Takes a new shape. Values survive only if the kind, the digits and the size stay. */
    Block shape(Kind newKind, int newBits, int newSize) {
        kind = newKind;
        bits = newBits;
        size = newSize;
        additions = 0;
        digits = kind == Kind.DIGITS ? digitsFor(bits) : kind == Kind.LONG ? 1 : 0;
        if (kind == Kind.INT && ints.length < size) {
            ints = new int[size];
        }
        if (planes.length < digits) {
            int had = planes.length;
            planes = Arrays.copyOf(planes, digits);
            Arrays.fill(planes, had, digits, NO_LONGS);
        }
        for (int k = 0; k < digits; k++) {
            if (planes[k].length < size) {
                planes[k] = new long[size];
            }
        }
        return this;
    }

    /** Takes the narrowest shape that holds these bits. */
    Block shape(int newBits, int newSize) {
        return shape(Kind.holding(newBits), newBits, newSize);
    }

    /** A plane of {@code newSize} longs to work in. */
    long[] scratch(int newSize) {
        return shape(Kind.LONG, Long.SIZE, newSize).planes[0];
    }

    Block clear() {
        if (kind == Kind.INT) {
            Arrays.fill(ints, 0, size, 0);
        }
        for (int k = 0; k < digits; k++) {
            Arrays.fill(planes[k], 0, size, 0);
        }
        return this;
    }

    /** These values as another kind, with room for {@code room} bits: this block if it will do, else {@code spare}. */
    Block as(Kind wanted, int room, Block spare) {
        if (kind == wanted && (kind != Kind.DIGITS || digits >= digitsFor(room))) {
            return this;
        }
        return spare.shape(wanted, Math.max(bits, room), size).assign(this);
    }

    Block as(Kind wanted, Block spare) {
        return as(wanted, bits, spare);
    }

    /** Takes the values of another block of this size, or their low bits. */
    Block assign(Block source) {
        if (kind == Kind.DIGITS ? source.kind == kind && source.digits == digits : source.kind != Kind.DIGITS) {
            copy(0, source, 0, size);
        } else if (kind == Kind.INT) {
            long[] next = source.planes[Math.min(1, source.digits - 1)];
            IntLoops.fromDigits(ints, source.planes[0], next, source.digits == 1 ? 0 : 1 << DIGIT_BITS, size);
        } else if (source.kind == Kind.INT) {
            IntLoops.widen(planes[0], 0, source.ints, 0, size);
            spread(planes[0]);
        } else if (source.kind == Kind.LONG) {
            spread(source.planes[0]);
        } else {
            clear().addDigits(source, 0, 1);
            carry();
        }
        return this;
    }

    private void spread(long[] values) {
        for (int k = digits - 1; k >= 0; k--) {
            int shift = Math.min(k * DIGIT_BITS, Long.SIZE - 1);
            LongLoops.field(planes[k], values, shift, 0, k == digits - 1 ? -1 : DIGIT_MASK, size);
        }
    }

    /** Copies values between blocks of one format. */
    void copy(int to, Block source, int from, int count) {
        if (kind == Kind.INT && source.kind == Kind.INT) {
            System.arraycopy(source.ints, from, ints, to, count);
        } else if (kind == Kind.INT) {
            IntLoops.narrow(ints, to, source.planes[0], from, count);
        } else if (source.kind == Kind.INT) {
            IntLoops.widen(planes[0], to, source.ints, from, count);
        } else {
            for (int k = 0; k < digits; k++) {
                System.arraycopy(source.planes[k], from, planes[k], to, count);
            }
        }
    }

    /** Whether a block of this shape holds the same values. */
    boolean hasValuesOf(Block other) {
        boolean same = kind != Kind.INT || Arrays.equals(ints, 0, size, other.ints, 0, size);
        for (int k = 0; same && k < digits; k++) {
            same = Arrays.equals(planes[k], 0, size, other.planes[k], 0, size);
        }
        return same;
    }

    /** Takes the values of a shorter block, over and over. */
    void repeat(Block pattern) {
        int full = size;
        size = pattern.size;
        assign(pattern);
        for (; size < full; size = Math.min(2 * size, full)) {
            copy(size, this, 0, Math.min(size, full - size));
        }
    }

    /** Adds {@code sign * source * 2^shift}. Only digits take a negative shift, which floors. */
    void add(Block source, int shift, int sign, Block spare) {
        Block addend = source.as(kind, Math.max(source.bits, 1 - shift), spare);
        if (kind == Kind.DIGITS) {
            addDigits(addend, shift, sign);
        } else if (kind == Kind.LONG && shift < Long.SIZE) {
            LongLoops.addField(planes[0], addend.planes[0], 0, -1, (long) sign << shift, size);
        } else if (kind == Kind.INT && shift < Integer.SIZE) {
            IntLoops.addField(ints, addend.ints, -1, sign << shift, size);
        }
    }

    private void addDigits(Block source, int shift, long sign) {
        countAddition();
        for (int k = 0; k < source.digits; k++) {
            int position = shift + k * DIGIT_BITS;
            int plane = kind == Kind.LONG ? 0 : Math.floorDiv(position, DIGIT_BITS);
            int offset = position - plane * DIGIT_BITS;
            if (plane == -1) {
                LongLoops.addField(planes[0], source.planes[k], -position, -1, sign, size);
            } else if (plane >= 0 && plane < digits && offset < Long.SIZE) {
                LongLoops.addField(planes[plane], source.planes[k], 0, -1, sign << offset, size);
            }
        }
    }

    /** Adds {@code sign * a * b}, for operands of this kind. */
    void addProduct(Block a, Block b, int sign) {
        if (kind == Kind.INT) {
            IntLoops.addProduct(ints, a.ints, b.ints, sign, size);
            return;
        }
        for (int i = 0; i < a.digits; i++) {
            countAddition();
            for (int j = 0; j < b.digits && i + j < digits; j++) {
                LongLoops.addProduct(planes[i + j], a.planes[i], b.planes[j], sign, size);
            }
        }
    }

    private void countAddition() {
        if (++additions > ADDITIONS_BETWEEN_CARRIES) {
            carry();
        }
    }

    /** Ends a series of additions, after which digits are in range again. */
    Block carry() {
        additions = 0;
        if (kind == Kind.DIGITS) {
            for (int k = 0; k < digits - 1; k++) {
                DigitLoops.carry(planes[k], planes[k + 1], DIGIT_BITS, DIGIT_MASK, size);
            }
            long[] top = planes[digits - 1];
            LongLoops.field(top, top, 0, -1L << (DIGIT_BITS - 1), DIGIT_MASK, size);
        }
        return this;
    }

    /** Keeps the low bits, as a format that this block has room for reads them. */
    void wrap(FixedFormat format) {
        bits = format.signedWidth();
        if (kind == Kind.DIGITS) {
            digits = digitsFor(bits);
        }
        int topBits = format.width() - Math.max(digits - 1, 0) * DIGIT_BITS;
        long min = format.signed() ? -1L << (topBits - 1) : 0;
        if (kind == Kind.INT) {
            IntLoops.field(ints, ints, 0, (int) min, (int) ones(topBits), size);
        } else {
            LongLoops.field(planes[digits - 1], planes[digits - 1], 0, min, ones(topBits), size);
        }
    }

    /** A mask of 0 to 64 bits. */
    static long ones(int count) {
        return count == Long.SIZE ? -1 : ~(-1L << count);
    }
}
