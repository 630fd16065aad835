package org.hlscosim.kernels.vliw;

import java.util.List;
import java.util.Optional;

/** Instructions that issue together, each with its pipe. The pipes of its mode that are left hold {@code fnop}. */
public final class Bundle {
    private final List<Instruction> instructions;
    private final List<Pipe> pipes;

    private Bundle(List<Instruction> instructions, List<Pipe> pipes) {
        this.instructions = instructions;
        this.pipes = pipes;
    }

    /**
     * Assigns pipes as the assembler does.
     *
     * @throws IllegalArgumentException naming the first {@link Rule} that the instructions break
     */
    public static Bundle of(List<Instruction> instructions) {
        Optional<Rule> broken = Rule.firstBrokenBy(instructions);
        if (broken.isPresent()) {
            throw new IllegalArgumentException(Assembly.source(instructions) + " is illegal (" + broken.get() + "): "
                    + broken.get().text());
        }
        return new Bundle(List.copyOf(instructions), Slots.assign(instructions).orElseThrow());
    }

    /** What a word gives to a pipe. Empty if its mode has no such pipe, or the instruction is not a known one. */
    public static Optional<Instruction> decode(long word, Pipe pipe) {
        return Template.all().stream()
                .flatMap(template -> template.encodingIn(pipe).stream())
                .filter(encoding -> encoding.matches(word) && Pipe.inUseBy(word).contains(pipe))
                .findFirst()
                .map(encoding -> encoding.decode(word));
    }

    /** In source order. */
    public List<Instruction> instructions() {
        return instructions;
    }

    /** The pipe of each of {@link #instructions}. */
    public List<Pipe> pipes() {
        return pipes;
    }

    public long encode() {
        long word = 0;
        for (Pipe pipe : pipes.contains(Pipe.Y2) ? Pipe.Y_MODE : Pipe.X_MODE) {
            int position = pipes.indexOf(pipe);
            Instruction instruction = position < 0 ? Instruction.FNOP : instructions.get(position);
            word |= instruction.template().encodingIn(pipe).orElseThrow().encode(instruction);
        }
        return word;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Bundle that && instructions.equals(that.instructions);
    }

    @Override
    public int hashCode() {
        return instructions.hashCode();
    }

    /** Its source text, as in <code>{ add r1, r2, r3 ; ld r6, r7 }</code>. */
    @Override
    public String toString() {
        return Assembly.source(instructions);
    }
}
