package org.hlscosim.kernels.vliw;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Why the assembler rejects a bundle, in the order in which it finds out. */
public enum Rule {
    REGISTER("a register number must be in 0..63"),
    SLOTS("no assignment gives each of 1 to 3 instructions a pipe that it allows"),
    DOUBLE_WRITE("two instructions must not write one register"),
    READ_ONLY("idn1, udn1, udn2 and udn3 cannot be written"),
    IMMEDIATE("an immediate must be in its range: -128..127, -32768..32767, or 0..63 for a shift");

    private final String rule;

    Rule(String rule) {
        this.rule = rule;
    }

    /** The first rule that these instructions break as one bundle. */
    public static Optional<Rule> firstBrokenBy(List<Instruction> instructions) {
        boolean badImmediate = false;
        long written = 0;
        long writtenTwice = 0;
        for (Instruction instruction : instructions) {
            for (Operand operand : instruction.template().operands()) {
                int value = instruction.get(operand.field());
                if (value < operand.min() || value > operand.max()) {
                    if (operand.isRegister()) {
                        return Optional.of(REGISTER);
                    }
                    badImmediate = true;
                }
            }
            long writes = instruction.registers(Operand::writes);
            writtenTwice |= written & writes;
            written |= writes;
        }
        if (Slots.assign(instructions).isEmpty()) {
            return Optional.of(SLOTS);
        }
        if (writtenTwice != 0) {
            return Optional.of(DOUBLE_WRITE);
        }
        if ((written & Registers.READ_ONLY) != 0) {
            return Optional.of(READ_ONLY);
        }
        return badImmediate ? Optional.of(IMMEDIATE) : Optional.empty();
    }

    /** The rule in words. */
    public String text() {
        return rule;
    }

    /** As in {@code double-write}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
