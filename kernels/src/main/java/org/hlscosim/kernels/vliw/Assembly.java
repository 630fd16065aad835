package org.hlscosim.kernels.vliw;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.hlscosim.model.input.Names;

/** Instructions as text, in the syntax of GNU Binutils. */
public final class Assembly {
    private Assembly() {}

    /**
     * Reads instructions that semicolons or line ends separate, with or without one pair of braces around them all.
     *
     * @throws IllegalArgumentException naming the instruction that cannot be read
     */
    public static List<Instruction> parse(String text) {
        String body = text.strip().toLowerCase(Locale.ROOT);
        if (body.startsWith("{") && body.endsWith("}")) {
            body = body.substring(1, body.length() - 1);
        }
        List<Instruction> instructions = new ArrayList<>();
        for (String statement : body.split("[;\\n]", -1)) {
            try {
                if (!statement.isBlank()) {
                    instructions.add(instruction(statement.strip()));
                }
            } catch (IllegalArgumentException problem) {
                throw new IllegalArgumentException(
                        Names.quote(statement.strip()) + ": " + problem.getMessage(), problem);
            }
        }
        return instructions;
    }

    private static Instruction instruction(String statement) {
        String[] parts = statement.split("\\s+", 2);
        Alias form = Stream.concat(Template.all().stream().map(Alias::plain), Alias.ALL.stream())
                .filter(alias -> alias.mnemonic().equals(parts[0]))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("unknown mnemonic"));
        List<Operand> written = form.written();
        String[] operands = parts.length == 1 ? new String[0] : parts[1].split(",", -1);
        if (operands.length != written.size()) {
            throw new IllegalArgumentException(operands.length + " operands, but it takes " + written.size());
        }
        Instruction instruction = Instruction.of(
                form.template(),
                operand -> written.contains(operand)
                        ? value(operand, operands[written.indexOf(operand)].strip())
                        : Registers.ZERO);
        if (!form.covers(instruction)) {
            throw new IllegalArgumentException("its immediate must be 0");
        }
        return instruction;
    }

    private static int value(Operand operand, String text) {
        try {
            return operand.isRegister() ? Registers.parse(text) : Integer.decode(text);
        } catch (NumberFormatException unreadable) {
            throw new IllegalArgumentException(Names.quote(text) + " is no 32-bit integer", unreadable);
        }
    }

    /**
     * A bundle as {@code objdump} prints it: pipes in order, aliases by their names, and no {@code fnop} unless nothing
     * else is there. What is outside the known instructions prints as {@code <unknown in Y2>}.
     */
    public static String disassemble(long word) {
        StringJoiner text = new StringJoiner(" ; ", "{ ", " }").setEmptyValue("{ fnop }");
        for (Pipe pipe : shownPipes(word)) {
            text.add(Bundle.decode(word, pipe).map(Assembly::aliased).orElse("<unknown in " + pipe + ">"));
        }
        return text.toString();
    }

    /** The pipes whose instructions {@link #disassemble} prints. */
    static List<Pipe> shownPipes(long word) {
        return Pipe.inUseBy(word).stream()
                .filter(pipe -> !Bundle.decode(word, pipe).equals(Optional.of(Instruction.FNOP)))
                .toList();
    }

    private static String aliased(Instruction instruction) {
        for (Alias alias : Alias.ALL) {
            if (alias.covers(instruction)) {
                return text(alias.mnemonic(), alias.written(), instruction);
            }
        }
        return instruction.toString();
    }

    /** Instructions in braces, in the order given and under their own names. */
    static String source(List<Instruction> instructions) {
        StringJoiner text = new StringJoiner(" ; ", "{ ", " }").setEmptyValue("{ }");
        instructions.forEach(instruction -> text.add(instruction.toString()));
        return text.toString();
    }

    static String text(String mnemonic, List<Operand> operands, Instruction instruction) {
        StringJoiner text = new StringJoiner(", ", mnemonic + " ", "").setEmptyValue(mnemonic);
        for (Operand operand : operands) {
            int value = instruction.get(operand.field());
            text.add(operand.isRegister() ? Registers.name(value) : Integer.toString(value));
        }
        return text.toString();
    }
}
