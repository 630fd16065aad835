package org.hlscosim.kernels.vliw;

import java.util.List;
import java.util.Set;

/** Another name for a template whose {@code zeroed} fields hold the register {@code zero} or the immediate 0. */
record Alias(String mnemonic, Template template, Set<Field> zeroed) {
    static final List<Alias> ALL = List.of(
            new Alias("move", Template.OR, Set.of(Field.B)),
            new Alias("movei", Template.ADDI, Set.of(Field.A)),
            new Alias("moveli", Template.ADDLI, Set.of(Field.A)),
            new Alias("info", Template.ANDI, Set.of(Field.D, Field.A)),
            new Alias("infol", Template.SHL16INSLI, Set.of(Field.D, Field.A)),
            new Alias("prefetch", Template.LD1U, Set.of(Field.D)),
            new Alias("prefetch_l3_fault", Template.LD4S, Set.of(Field.D)),
            new Alias("ld_tls", Template.LD_ADD, Set.of(Field.IMM)));

    /** A template under its own name. */
    static Alias plain(Template template) {
        return new Alias(template.mnemonic(), template, Set.of());
    }

    boolean covers(Instruction instruction) {
        return instruction.template() == template
                && zeroed.stream()
                        .allMatch(field -> instruction.get(field) == (field == Field.IMM ? 0 : Registers.ZERO));
    }

    /** The operands of its text. A zeroed register is left out; a zeroed immediate is written all the same. */
    List<Operand> written() {
        return template.operands().stream()
                .filter(operand -> !operand.isRegister() || !zeroed.contains(operand.field()))
                .toList();
    }
}
