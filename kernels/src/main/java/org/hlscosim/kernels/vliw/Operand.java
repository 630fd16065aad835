package org.hlscosim.kernels.vliw;

/** A field, and what an instruction does with it. */
public enum Operand {
    WRITE_D(Field.D, false, true),
    UPDATE_D(Field.D, true, true),
    READ_A(Field.A, true, false),
    UPDATE_A(Field.A, true, true),
    READ_B(Field.B, true, false),
    S8(8, true),
    S16(16, true),
    U6(6, false);

    private final Field field;
    private final boolean reads;
    private final boolean writes;
    private final int bits;
    private final boolean signed;

    Operand(Field field, boolean reads, boolean writes) {
        this(field, reads, writes, Registers.BITS, false);
    }

    Operand(int bits, boolean signed) {
        this(Field.IMM, false, false, bits, signed);
    }

    Operand(Field field, boolean reads, boolean writes, int bits, boolean signed) {
        this.field = field;
        this.reads = reads;
        this.writes = writes;
        this.bits = bits;
        this.signed = signed;
    }

    public Field field() {
        return field;
    }

    public boolean isRegister() {
        return field != Field.IMM;
    }

    /** Whether it names a register that the instruction reads. */
    public boolean reads() {
        return reads;
    }

    public boolean writes() {
        return writes;
    }

    /** Its width in a bundle. */
    public int bits() {
        return bits;
    }

    public int min() {
        return signed ? -1 << (bits - 1) : 0;
    }

    public int max() {
        return min() + (1 << bits) - 1;
    }

    /** The value in the low bits of {@code pattern}. */
    int extend(long pattern) {
        int unused = Long.SIZE - bits;
        return (int) (signed ? pattern << unused >> unused : pattern << unused >>> unused);
    }
}
