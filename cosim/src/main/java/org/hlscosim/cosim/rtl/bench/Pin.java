package org.hlscosim.cosim.rtl.bench;

import java.io.Serializable;

/**
 * A port of the top module.
 *
 * @param unit where its value starts in the array of 64-bit units that Java and the model share
 */
public record Pin(String name, int width, boolean isInput, int unit) implements Serializable {
    /** Stands for an output that the module lacks, and reads 0. */
    public static final Pin LOW = new Pin("", 1, false, 0);

    /** Stands for an output that the module lacks, and reads 1. */
    public static final Pin HIGH = new Pin("", 1, false, 1);

    /** Stands for an input that the module lacks. */
    public static final Pin SINK = new Pin("", 1, true, 2);

    public static final int FIRST_UNIT = 3;

    public boolean exists() {
        return unit >= FIRST_UNIT;
    }

    public int units() {
        return (width + Long.SIZE - 1) / Long.SIZE;
    }
}
