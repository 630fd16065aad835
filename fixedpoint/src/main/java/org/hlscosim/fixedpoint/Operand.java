package org.hlscosim.fixedpoint;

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

    /** An array, which must be as long as the left operand. */
    static Operand of(ApArray<?, ?> array, ApArray<?, ?> left) {
        array.requireLength(left.length());
        return new Operand().array(array);
    }

    Operand array(ApArray<?, ?> values) {
        array = values;
        return this;
    }

    /** The real number one. */
    Operand one() {
        value[0] = ONE;
        return constantOf(1);
    }

    /** An element of the left operand's kind. */
    <E> Operand constant(ApArray<?, E> left, E element) {
        for (int part = 0; part < left.parts; part++) {
            value[part] = left.part(element, part);
        }
        return constantOf(left.parts);
    }

    private Operand constantOf(int count) {
        array = null;
        parts = count;
        filled = 0;
        return this;
    }

    FixedFormat format() {
        return array != null ? array.format : value[0].format();
    }

    int @Nullable [] joined(int index) {
        return array != null ? array.storage.joined(index) : null;
    }

    /** The parts of one block, of this size. */
    Block[] block(int index, int size) {
        if (array != null) {
            return array.storage.block(index);
        }
        Block[] lanes = lanesByParts[parts - 1];
        for (int part = 0; part < parts && filled != size; part++) {
            single.shape(format().signedWidth(), 1).set(0, value[part]);
            lanes[part].shape(single.bits, size).repeat(single);
        }
        filled = size;
        return lanes;
    }
}
