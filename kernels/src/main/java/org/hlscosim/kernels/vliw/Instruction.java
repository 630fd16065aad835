package org.hlscosim.kernels.vliw;

import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * A template with its operands. A field that the template does not use is 0. Ranges are left to {@link Rule}, so
 * that an illegal instruction can be named.
 */
public record Instruction(Template template, int d, int a, int b, int immediate) {
    public static final Instruction FNOP = new Instruction(Template.FNOP, 0, 0, 0, 0);

    public Instruction {
        requireUnusedIsZero(template, Field.D, d);
        requireUnusedIsZero(template, Field.A, a);
        requireUnusedIsZero(template, Field.B, b);
        requireUnusedIsZero(template, Field.IMM, immediate);
    }

    private static void requireUnusedIsZero(Template template, Field field, int value) {
        if (value != 0 && !template.uses(field)) {
            throw new IllegalArgumentException(field.name().toLowerCase(Locale.ROOT) + " = " + value + ", but "
                    + template.mnemonic() + " does not use that field, so it must be 0");
        }
    }

    /** Asks {@code values} for each operand, in the order of their text. */
    public static Instruction of(Template template, ToIntFunction<Operand> values) {
        int[] fields = new int[Field.IMM.ordinal() + 1];
        for (Operand operand : template.operands()) {
            fields[operand.field().ordinal()] = values.applyAsInt(operand);
        }
        return new Instruction(template, fields[0], fields[1], fields[2], fields[3]);
    }

    /**
     * Unpacks a record of the {@code vliw-bundle} kernel: opcode, d, a and b in a byte each, then a 32-bit immediate.
     *
     * @throws IllegalArgumentException for an unknown opcode, or a non-zero field that the instruction does not use
     */
    public static Instruction fromRecord(long record) {
        int opcode = byteOf(record, 0);
        int known = Template.all().size();
        if (opcode < 1 || opcode > known) {
            throw new IllegalArgumentException("opcode " + opcode + " is not in 1.." + known);
        }
        Template template = Template.all().get(opcode - 1);
        return new Instruction(template, byteOf(record, 1), byteOf(record, 2), byteOf(record, 3), (int) (record >> 32));
    }

    private static int byteOf(long record, int position) {
        return (int) (record >>> (position * Byte.SIZE)) & 0xff;
    }

    /** The inverse of {@link #fromRecord}. Refuses a register number that a byte cannot hold. */
    public long toRecord() {
        if ((d | a | b) >>> Byte.SIZE != 0) {
            throw new IllegalArgumentException(this + ": a record holds register numbers from 0 to 255");
        }
        return (long) immediate << 32 | (long) b << 24 | (long) a << 16 | (long) d << 8 | template.opcode();
    }

    public int get(Field field) {
        return switch (field) {
            case D -> d;
            case A -> a;
            case B -> b;
            case IMM -> immediate;
        };
    }

    /** The set of registers, {@code zero} aside, that its operands of one role name. */
    long registers(Predicate<Operand> role) {
        long set = 0;
        for (Operand operand : template.operands()) {
            if (role.test(operand)) {
                set |= 1L << get(operand.field());
            }
        }
        return set & ~(1L << Registers.ZERO);
    }

    /** As in {@code or r1, sp, zero}, under its own name. */
    @Override
    public String toString() {
        return Assembly.text(template.mnemonic(), template.operands(), this);
    }
}
