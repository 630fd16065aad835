package org.hlscosim.fixedpoint;

import org.hlscosim.fixedpoint.loops.PackedInts;
import org.hlscosim.fixedpoint.loops.PackedLoops;
import org.jspecify.annotations.Nullable;

/** The right operand of a bulk product, block by block: an array, or one value in every lane. */
final class Operand {
    private static final PackedInts NONE_JOINED = new PackedInts(new byte[0], 0);
    private static final Fixed ONE = FixedFormat.apUint(1).ulp();

    private final Block[][] lanesByParts = {Block.row(1), Block.row(2)};
    private final Block single = new Block();
    private final Fixed[] value = {ONE, ONE};
    private @Nullable ApArray<?, ?> array;
    private int parts;
    private PackedInts joined = NONE_JOINED;

    // How many lanes of each form hold the present value.
    private int filled;
    private int filledJoined;

    Operand array(ApArray<?, ?> values) {
        array = values;
        return this;
    }

    /** The real number one. */
    Operand one() {
        setPart(0, ONE);
        return constantOf(1);
    }

    /** An element of the left operand's kind. */
    <E> Operand constant(ApArray<?, E> left, E element) {
        for (int part = 0; part < left.parts; part++) {
            setPart(part, left.part(element, part));
        }
        return constantOf(left.parts);
    }

    @SuppressWarnings("ReferenceEquality") // A short cut only.
    private void setPart(int part, Fixed next) {
        if (next != value[part]) {
            value[part] = next;
            forgetLanes();
        }
    }

    private void forgetLanes() {
        filled = 0;
        filledJoined = 0;
    }

    private Operand constantOf(int count) {
        array = null;
        if (count != parts) {
            parts = count;
            forgetLanes();
        }
        return this;
    }

    FixedFormat format() {
        return array != null ? array.format : value[0].format();
    }

    /** One block of this size with the real parts in the low halves, or null if the values cannot be had so. */
    @Nullable
    PackedInts joined(int index, int size) {
        if (array != null || format().signedWidth() > Short.SIZE) {
            return array != null ? array.storage.joined(index) : null;
        }
        if (filledJoined < size) {
            if (joined.bytes().length < size * Integer.BYTES) {
                joined = new PackedInts(new byte[size * Integer.BYTES], 0);
            }
            int imaginary = parts == 1 ? 0 : (int) value[1].rawLong();
            PackedLoops.fill(joined, imaginary << Short.SIZE | (char) value[0].rawLong(), size);
            filledJoined = size;
        }
        return joined;
    }

    /** The parts of one block, of this size. */
    Block[] block(int index, int size) {
        if (array != null) {
            return array.storage.block(index);
        }
        Block[] lanes = lanesByParts[parts - 1];
        for (int part = 0; part < parts && filled != size; part++) {
            BlockElements.set(single.shape(format().signedWidth(), 1), 0, value[part]);
            lanes[part].shape(single.bits, size).repeat(single);
        }
        filled = size;
        return lanes;
    }
}
