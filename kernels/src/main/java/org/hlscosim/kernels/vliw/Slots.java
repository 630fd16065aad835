package org.hlscosim.kernels.vliw;

import static org.hlscosim.kernels.vliw.Pipe.X0;
import static org.hlscosim.kernels.vliw.Pipe.X1;
import static org.hlscosim.kernels.vliw.Pipe.Y0;
import static org.hlscosim.kernels.vliw.Pipe.Y1;
import static org.hlscosim.kernels.vliw.Pipe.Y2;

import java.util.List;
import java.util.Optional;

/** Gives each instruction of a bundle a pipe, with the assembler's preferences. */
final class Slots {
    static final int MAX_INSTRUCTIONS = 3;

    /** A lone instruction is the second of a pair whose first is an {@code fnop}, which Y2 cannot take. */
    private static final List<List<Pipe>> SINGLES = List.of(List.of(Y2), List.of(X1), List.of(X0));

    private static final List<List<Pipe>> PAIRS = List.of(
            List.of(Y0, Y2), List.of(Y1, Y2), List.of(Y2, Y0), List.of(Y2, Y1), List.of(X0, X1), List.of(X1, X0));
    private static final List<List<Pipe>> TRIPLES = List.of(
            List.of(Y0, Y1, Y2),
            List.of(Y0, Y2, Y1),
            List.of(Y1, Y0, Y2),
            List.of(Y1, Y2, Y0),
            List.of(Y2, Y0, Y1),
            List.of(Y2, Y1, Y0));

    private Slots() {}

    /** The assignments for so many instructions, most preferred first. */
    static List<List<Pipe>> assignmentsFor(int instructions) {
        return switch (instructions) {
            case 1 -> SINGLES;
            case 2 -> PAIRS;
            case 3 -> TRIPLES;
            default -> List.of();
        };
    }

    /** The pipe of each instruction, in source order. */
    static Optional<List<Pipe>> assign(List<Instruction> instructions) {
        for (List<Pipe> pipes : assignmentsFor(instructions.size())) {
            int placed = 0;
            while (placed < pipes.size() && instructions.get(placed).template().allows(pipes.get(placed))) {
                placed++;
            }
            if (placed == pipes.size()) {
                return Optional.of(pipes);
            }
        }
        return Optional.empty();
    }
}
