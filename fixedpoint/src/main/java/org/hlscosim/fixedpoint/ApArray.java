package org.hlscosim.fixedpoint;

import java.util.Objects;
import org.hlscosim.fixedpoint.Term.Pairing;
import org.jspecify.annotations.Nullable;

/**
 * What {@link FixedArray} and {@link ComplexArray} share: a mutable buffer of values of one format, on primitive
 * storage. Each operation gives the type and the bits that the scalar one would. Any number of threads may read an
 * array that none is changing.
 *
 * @param <A> the array type itself
 * @param <E> its element type
 */
public abstract sealed class ApArray<A extends ApArray<A, E>, E> permits FixedArray, ComplexArray {
    private static final int SHOWN_ELEMENTS = 8;

    final FixedFormat format;
    final int parts;
    final Storage storage;

    ApArray(FixedFormat format, int parts) {
        this.format = format;
        this.parts = parts;
        this.storage = new Storage(format, parts);
    }

    /** An array of this class with no elements. */
    abstract A empty(FixedFormat elementFormat);

    abstract E element(Fixed[] ofParts);

    abstract Fixed part(E element, int part);

    /** The format of {@link #multiply}. */
    abstract FixedFormat productFormat(FixedFormat other);

    /** The type of each element, or of each part of one. */
    public final FixedFormat format() {
        return format;
    }

    public final int length() {
        return storage.length();
    }

    public final E get(int index) {
        Fixed[] ofParts = new Fixed[parts];
        for (int part = 0; part < parts; part++) {
            ofParts[part] = storage.get(Objects.checkIndex(index, length()), part);
        }
        return element(ofParts);
    }

    /** Assigns as C++ does: a value of another format is cast. */
    public final void set(int index, E value) {

        for (int part = 0; part < parts; part++) {
            storage.set(
                    Objects.checkIndex(index, length()), part, part(value, part).castTo(format));
        }
    }

    /** Becomes {@code newLength} zeros, in the storage that it has where that is enough. */
    public final void reset(int newLength) {
        storage.clear(newLength);
    }

    /** A copy of the elements from {@code from} up to, not including, {@code to}. */
    public final A slice(int from, int to) {
        Objects.checkFromToIndex(from, to, length());
        A slice = zerosOf(format, to - from);
        copyTo(from, slice, 0, to - from);
        return slice;
    }

    /** Copies {@code count} elements into another array of the same format. */
    public final void copyTo(int from, A target, int to, int count) {
        if (!format.equals(target.format)) {
            throw new IllegalArgumentException("cannot copy " + format + " into " + target.format + "; cast it first");
        }
        Objects.checkFromIndexSize(from, count, length());
        Objects.checkFromIndexSize(to, count, target.length());
        if (target.storage == storage) {
            slice(from, from + count).copyTo(0, target, to, count);
            return;
        }
        for (int done = 0; done < count; ) {
            int offset = (to + done) % Block.SIZE;
            int run = Math.min(count - done, Block.SIZE - offset);
            for (int part = 0; part < parts; part++) {
                storage.read(part, from + done, target.storage.block((to + done) / Block.SIZE)[part], offset, run);
            }
            done += run;
        }
    }

    /** Quantizes each element, then handles overflow. */
    public final A castTo(FixedFormat target) {
        return castTo(target, null);
    }

    /** {@link #castTo(FixedFormat)}, adding what it loses to {@code counts}, if there are any. */
    public final A castTo(FixedFormat target, @Nullable CastCounts counts) {
        A out = empty(target);
        castInto(out, counts);
        return out;
    }

    /** Casts to the format of {@code out}, which takes this length and keeps its storage. */
    public final void castInto(A out) {
        castInto(out, null);
    }

    /** {@link #castInto(ApArray)}, adding what it loses to {@code counts}, if there are any. */
    public final void castInto(A out, @Nullable CastCounts counts) {
        if (out.storage == storage) {
            return;
        }
        out.storage.resize(length());
        BlockCast cast = format.equals(out.format) ? null : new BlockCast(out.format, counts);
        for (int block = 0; block < storage.blockCount(); block++) {
            for (int part = 0; part < parts; part++) {
                Block source = storage.block(block)[part];
                if (cast == null) {
                    out.storage
                            .block(block)[part]
                            .shape(source.bits, source.size)
                            .assign(source);
                } else {
                    cast.store(source, format.fractionBits(), out.storage.block(block)[part]);
                }
            }
        }
    }

    /** The exact sums, element by element. */
    public final A add(A other) {
        return Elementwise.combine(this, other, 1, empty(format.sumFormat(other.format)));
    }

    /** The exact differences, element by element. */
    public final A subtract(A other) {
        return Elementwise.combine(this, other, -1, empty(format.differenceFormat(other.format)));
    }

    /** The exact products, element by element. */
    public final A multiply(A other) {
        other.requireLength(length());
        return Elementwise.multiply(this, new Operand().array(other), empty(productFormat(other.format)));
    }

    /** The exact product of each element and one value. */
    public final A multiply(E factor) {
        Operand operand = new Operand().constant(this, factor);
        return Elementwise.multiply(this, operand, empty(productFormat(operand.format())));
    }

    /** Each element negated, exactly. */
    public final A negate() {
        return Elementwise.negate(this, 0, empty(format.zero().negate().format()));
    }

    /** From zero, {@code acc = accumulator(acc + x[i])} for each i in rising order. */
    public final E sum(FixedFormat accumulator) {
        return sum(accumulator, null);
    }

    /** {@link #sum(FixedFormat)}, adding what its steps lose to {@code counts}, if there are any. */
    public final E sum(FixedFormat accumulator, @Nullable CastCounts counts) {
        return element(Reduction.of(this, null, accumulator, counts));
    }

    /** From zero, {@code acc = accumulator(acc + x[i] * other[i])} for each i in rising order. Conjugates nothing. */
    public final E dot(A other, FixedFormat accumulator) {
        return dot(other, accumulator, null);
    }

    /** {@link #dot(ApArray, FixedFormat)}, adding what its steps lose to {@code counts}, if there are any. */
    public final E dot(A other, FixedFormat accumulator, @Nullable CastCounts counts) {
        other.requireLength(length());
        return element(Reduction.of(this, other, accumulator, counts));
    }

    final Term product(FixedFormat other) {
        return Term.product(parts == 1 ? Pairing.SCALED : Pairing.COMPLEX, format, other);
    }

    final A zerosOf(FixedFormat elementFormat, int count) {
        A zeros = empty(elementFormat);
        zeros.reset(count);
        return zeros;
    }

    /** A copy of a row-major matrix, column by column. */
    final A transposed(int rows, int columns) {
        A out = zerosOf(format, length());
        Block column = new Block().shape(format.signedWidth(), rows);
        for (int part = 0; part < parts; part++) {
            for (int j = 0; j < columns; j++) {
                storage.readEvery(columns, part, j, column, rows);
                out.storage.write(part, j * rows, column, rows);
            }
        }
        return out;
    }

    final void requireLength(int expected) {
        if (length() != expected) {
            throw new IllegalArgumentException("lengths " + expected + " and " + length() + " must be equal");
        }
    }

    /** Whether the other has the same format and the same values. */
    @Override
    public final boolean equals(@Nullable Object other) {
        if (!(other instanceof ApArray<?, ?> that)
                || parts != that.parts
                || length() != that.length()
                || !format.equals(that.format)) {
            return false;
        }
        return storage.hasValuesOf(that.storage);
    }

    @Override
    public final int hashCode() {
        int hash = format.hashCode();
        for (int i = 0; i < length(); i++) {
            hash = 31 * hash + storage.get(i, 0).hashCode();
        }
        return hash;
    }

    /** The first elements, as in {@code [1.5, -2] (2 of ap_fixed<8,4>)}; a complex one reads {@code (re, im)}. */
    @Override
    public final String toString() {
        return values(0, length()) + " (" + length() + " of " + format + ")";
    }

    final String values(int from, int count) {
        StringBuilder text = new StringBuilder("[");
        for (int i = from; i < from + Math.min(count, SHOWN_ELEMENTS); i++) {
            String first = storage.get(i, 0).toDecimal();
            text.append(i == from ? "" : ", ")
                    .append(
                            parts == 1
                                    ? first
                                    : "(" + first + ", " + storage.get(i, 1).toDecimal() + ")");
        }
        return text.append(count > SHOWN_ELEMENTS ? ", ...]" : "]").toString();
    }
}
