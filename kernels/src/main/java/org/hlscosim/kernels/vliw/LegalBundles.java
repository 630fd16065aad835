package org.hlscosim.kernels.vliw;

import java.util.ArrayList;
import java.util.List;
import org.hlscosim.model.stimulus.Dice;

/** Draws bundles that the assembler accepts. */
final class LegalBundles {
    /** Templates are counted from 1, and 0 is an absent one. */
    private static final int CHOICES = Template.all().size() + 1;

    private final Dice dice;
    private int combination;

    LegalBundles(Dice dice) {
        this.dice = dice;
    }

    /** Starts from an assignment, since few triples fit any and the Y pipes would otherwise be rare. */
    List<Instruction> any() {
        List<Instruction> shapes = new ArrayList<>();
        for (Pipe pipe : dice.pick(Slots.assignmentsFor(dice.oneIn(6) ? 1 : dice.between(2, 3)))) {
            Template template = dice.pick(Template.all());
            while (!template.allows(pipe)) {
                template = dice.pick(Template.all());
            }
            shapes.add(bare(template));
        }
        return withOperands(shapes);
    }

    /** Walks through every sequence of one to three templates that has an assignment, and then starts again. */
    List<Instruction> nextCombination() {
        List<Instruction> shapes = new ArrayList<>();
        while (Slots.assign(shapes).isEmpty()) {
            combination = (combination + 1) % (CHOICES * CHOICES * CHOICES);
            shapes.clear();
            for (int digits = combination; digits > 0; digits /= CHOICES) {
                if (digits % CHOICES > 0) {
                    shapes.add(bare(Template.all().get(digits % CHOICES - 1)));
                }
            }
        }
        return withOperands(shapes);
    }

    private static Instruction bare(Template template) {
        return new Instruction(template, 0, 0, 0, 0);
    }

    private List<Instruction> withOperands(List<Instruction> shapes) {
        List<Instruction> instructions = new ArrayList<>(shapes);
        do {
            instructions.replaceAll(shape -> Instruction.of(shape.template(), this::value));
        } while (Rule.firstBrokenBy(instructions).isPresent());
        return instructions;
    }

    /** A register's limits are r0, which a record cannot tell from an unused field, and {@code zero}. */
    private int value(Operand operand) {
        return switch (dice.below(8)) {
            case 0 -> operand.min();
            case 1 -> operand.max();
            case 2 -> Math.max(operand.min(), dice.between(-1, 1));
            default -> dice.between(operand.min(), operand.max());
        };
    }
}
