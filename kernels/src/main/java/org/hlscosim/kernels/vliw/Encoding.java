package org.hlscosim.kernels.vliw;

/** The form that a template takes in one pipe: a word holds it if {@code (word & mask) == value}. */
public record Encoding(Template template, Pipe pipe, long mask, long value) {
    static Encoding of(Template template, Pipe.FixedBits fixed) {
        long mask = fixed.pipe().opcodeBits();
        for (Operand operand : template.operands()) {
            mask &= ~fixed.pipe().bitsOf(operand);
        }
        return new Encoding(template, fixed.pipe(), mask, fixed.value());
    }

    public boolean matches(long word) {
        return (word & mask) == value;
    }

    long encode(Instruction instruction) {
        long word = value;
        for (Operand operand : template.operands()) {
            word |= ((long) instruction.get(operand.field()) << pipe.lowBit(operand.field())) & pipe.bitsOf(operand);
        }
        return word;
    }

    Instruction decode(long word) {
        return Instruction.of(template, operand -> operand.extend(word >>> pipe.lowBit(operand.field())));
    }
}
