package org.hlscosim.kernels.vliw;

import java.util.List;

/** An execution pipe, and the bits of a bundle that belong to it. Bits 63:62 are 0 in X mode. */
public enum Pipe {
    X0(0xc00000007fffffffL, 0, 6, 12),
    X1(0xffffffff80000000L, 31, 37, 43),
    Y0(0x00000000780fffffL, 0, 6, 12),
    Y1(0x3c07ffff80000000L, 31, 37, 43),
    Y2(0xc3f8000007f00000L, 51, 20, 51);

    static final List<Pipe> X_MODE = List.of(X0, X1);
    static final List<Pipe> Y_MODE = List.of(Y0, Y1, Y2);

    private final long bits;
    private final int lowBitOfD;
    private final int lowBitOfA;
    private final int lowBitOfLast;

    Pipe(long bits, int lowBitOfD, int lowBitOfA, int lowBitOfLast) {
        this.bits = bits;
        this.lowBitOfD = lowBitOfD;
        this.lowBitOfA = lowBitOfA;
        this.lowBitOfLast = lowBitOfLast;
    }

    /** The pipes of a bundle's mode, in the order in which they print. */
    public static List<Pipe> inUseBy(long word) {
        return word >>> 62 == 0 ? X_MODE : Y_MODE;
    }

    /** Where a field starts in this pipe. */
    public int lowBit(Field field) {
        return switch (field) {
            case D -> lowBitOfD;
            case A -> lowBitOfA;
            case B, IMM -> lowBitOfLast;
        };
    }

    long bitsOf(Operand operand) {
        return ((1L << operand.bits()) - 1) << lowBit(operand.field());
    }

    /** The bits that can hold an opcode. Those of d and a never do, even where an instruction has no use for them. */
    long opcodeBits() {
        return bits & ~bitsOf(Operand.WRITE_D) & ~bitsOf(Operand.READ_A);
    }

    /** An instruction's fixed bits in this pipe. */
    FixedBits with(long value) {
        return new FixedBits(this, value);
    }

    record FixedBits(Pipe pipe, long value) {}
}
