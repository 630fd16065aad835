package org.hlscosim.fixedpoint;

import org.hlscosim.fixedpoint.loops.PackedInts;
import org.jspecify.annotations.Nullable;

/** The right operand of a bulk product, block by block: an array, or one value in every lane. */
final class Operand {
    private static final Fixed ONE = FixedFormat.apUint(1).ulp();

    private final Block[][] lanesByParts = {Block.row(1), Block.row(2)};
    private final Block single = new Block();
    private final Fixed[] value = {ONE, ONE};
    private @Nullable ApArray<?, ?> array;
    private int parts;
    private int filled;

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
        filled = next == value[part] ? filled : 0;
        value[part] = next;
    }

    private Operand constantOf(int count) {
        array = null;
        filled = count == parts ? filled : 0;
        parts = count;
        return this;
    }

    FixedFormat format() {
        return array != null ? array.format : value[0].format();
    }

    @Nullable
    PackedInts joined(int index) {
        return array != null ? array.storage.joined(index) : null;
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
