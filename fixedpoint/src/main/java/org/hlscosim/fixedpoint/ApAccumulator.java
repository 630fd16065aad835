package org.hlscosim.fixedpoint;

import java.util.Arrays;
import org.hlscosim.fixedpoint.BlockAccumulator.Workspace;
import org.hlscosim.fixedpoint.loops.PackedInts;
import org.jspecify.annotations.Nullable;

/**
 * What {@link FixedAccumulator} and {@link ComplexAccumulator} share: a row of accumulators of one format. Each step is
 * {@code acc[i] = format(acc[i] + term[i])}, with the term and the sum exact. Operands must have the row's length. It
 * keeps its storage from one {@link #reset} to the next, and one thread at a time may use it.
 *
 * @param <A> the array type of the operands
 * @param <E> its element type
 */
public abstract sealed class ApAccumulator<A extends ApArray<A, E>, E> permits FixedAccumulator, ComplexAccumulator {
    private final FixedFormat format;
    private final int parts;
    private final Workspace workspace;
    private final Operand operand = new Operand();
    private BlockAccumulator[] blocks = {};
    private @Nullable BlockCast output;
    private int length;

    ApAccumulator(FixedFormat format, int parts, @Nullable CastCounts counts) {
        this.format = format;
        this.parts = parts;
        this.workspace = new Workspace(format, counts);
    }

    public final FixedFormat format() {
        return format;
    }

    public final int length() {
        return length;
    }

    /** Becomes {@code newLength} zeros. */
    public final void reset(int newLength) {
        length = Storage.checkLength(newLength);
        int count = Storage.blocksFor(length);
        int had = blocks.length;
        if (had < count) {
            blocks = Arrays.copyOf(blocks, count);
        }
        for (int block = 0; block < count; block++) {
            if (block >= had) {
                blocks[block] = new BlockAccumulator(workspace, parts);
            }
            blocks[block].reset(Math.min(Block.SIZE, length - block * Block.SIZE));
        }
    }

    /** One step with the terms {@code a[i]}. */
    public final void add(A a) {
        step(Term.of(a.format), a, operand.one());
    }

    /** One step with the terms {@code a[i] * factor}. */
    public final void addProduct(A a, E factor) {
        operand.constant(a, factor);
        step(a.product(operand.format()), a, operand);
    }

    /** One step with the terms {@code a[i] * b[i]}. */
    public final void addProduct(A a, A b) {
        step(a.product(b.format), a, b);
    }

    /** Casts the accumulators to the format of {@code out}, which takes this length. They keep their values. */
    public final void castInto(A out) {
        castInto(out, null);
    }

    /** {@link #castInto(ApArray)}, adding what this cast loses to {@code counts}, if there are any. */
    public final void castInto(A out, @Nullable CastCounts counts) {
        if (output == null || !output.serves(out.format, counts)) {
            output = new BlockCast(out.format, counts);
        }
        out.storage.resize(length);
        for (int block = 0; block < out.storage.blockCount(); block++) {
            for (int part = 0; part < parts; part++) {
                output.store(
                        blocks[block].value(part),
                        format.fractionBits(),
                        out.storage.block(block)[part]);
            }
        }
    }

    final void step(Term term, A a, A b) {
        b.requireLength(length);
        step(term, a, operand.array(b));
    }

    private void step(Term term, A a, Operand b) {
        a.requireLength(length);
        for (int block = 0; block < a.storage.blockCount(); block++) {
            int size = a.storage.blockSize(block);
            PackedInts left = a.storage.joined(block);
            PackedInts right = left == null ? null : b.joined(block, size);
            if (left == null || right == null || !blocks[block].tryAddJoined(term, left, right)) {
                blocks[block].add(term, a.storage.block(block), b.block(block, size));
            }
        }
    }
}
