package org.hlscosim.kernels.vliw;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BundleTest {
    private static List<String> table(String name) throws IOException {
        List<String> rows = Files.readAllLines(Path.of(System.getProperty("hlscosim.oracle"), "vliw-bundle", name));
        assertThat(rows).hasSizeGreaterThan(30);
        return rows.subList(1, rows.size());
    }

    private static <T> String cell(List<T> items, Function<T, String> text) {
        return items.isEmpty() ? "-" : items.stream().map(text).collect(joining(" "));
    }

    private static String hex(long word) {
        return String.format("0x%016x", word);
    }

    private static String lower(Enum<?> member) {
        return member.name().toLowerCase(Locale.ROOT);
    }

    private static String role(Operand operand) {
        return operand.isRegister() ? (operand.reads() ? "r" : "") + (operand.writes() ? "w" : "") : lower(operand);
    }

    @Test
    void templatesAndEncodingsAreThoseOfBinutils() throws IOException {
        List<String> templates = new ArrayList<>();
        List<String> encodings = new ArrayList<>();
        for (Template template : Template.all()) {
            List<Pipe> pipes =
                    Arrays.stream(Pipe.values()).filter(template::allows).toList();
            String operands = cell(template.operands(), operand -> lower(operand.field()) + ":" + role(operand));
            templates.add(
                    String.join("\t", "" + template.opcode(), template.mnemonic(), operands, cell(pipes, Pipe::name)));
            for (Pipe pipe : pipes) {
                Encoding encoding = template.encodingIn(pipe).orElseThrow();
                String fields = cell(
                        template.operands(),
                        operand -> lower(operand.field()) + ":" + pipe.lowBit(operand.field()) + ":" + operand.bits());
                encodings.add(String.join(
                        "\t", template.mnemonic(), pipe.name(), hex(encoding.mask()), hex(encoding.value()), fields));
            }
        }
        assertThat(templates).isEqualTo(table("instructions.tsv"));
        assertThat(encodings).isEqualTo(table("encodings.tsv"));
    }

    @Test
    void bundlesAssembleAndDisassembleAsRecorded() throws IOException {
        for (String row : table("bundles.tsv")) {
            String[] cell = row.split("\t", -1);
            List<Instruction> source = Assembly.parse(cell[0]);
            assertThat(cell(source, instruction -> hex(instruction.toRecord())))
                    .as(row)
                    .isEqualTo(cell[1]);
            assertThat(source)
                    .allMatch(one -> Instruction.fromRecord(one.toRecord()).equals(one));
            if (cell[2].equals("illegal")) {
                assertThatThrownBy(() -> Bundle.of(source)).as(row).hasMessageContaining("illegal (" + cell[3] + ")");
                continue;
            }
            long word = Bundle.of(source).encode();
            assertThat(hex(word)).as(row).isEqualTo(cell[2]);
            assertThat(Assembly.disassemble(word)).as(row).isEqualTo(cell[4]);
            assertThat(Assembly.parse(cell[4])).as(row).isSubsetOf(source);
        }
    }

    @Test
    void sequencesPackAsRecorded() throws IOException {
        for (String row : table("packing.tsv")) {
            String[] cell = row.split("\t", -1);
            List<Bundle> bundles = Packer.pack(Assembly.parse(cell[0]));
            assertThat(cell(bundles, bundle -> "" + bundle.instructions().size()))
                    .as(row)
                    .isEqualTo(cell[1]);
            assertThat(cell(bundles, bundle -> hex(bundle.encode()))).as(row).isEqualTo(cell[2]);
        }
    }

    @Test
    void theDocumentedExample() {
        List<Bundle> bundles = Packer.pack(Assembly.parse("add r1, r2, r3; addi r4, r5, -1; ld r6, r7; move r8, r6"));
        assertThat(bundles).hasSize(2);
        assertThat(bundles.get(0).pipes()).containsExactly(Pipe.Y0, Pipe.Y1, Pipe.Y2);
        assertThat(bundles.get(0).encode()).isEqualTo(0x8637f8a22c743081L);
        assertThat(Assembly.disassemble(bundles.get(1).encode())).isEqualTo("{ move r8, r6 }");
    }

    @Test
    void anUnknownInstructionIsNamedByItsPipe() {
        assertThat(Assembly.disassemble(0x8637f8a22c743081L ^ 1L << 26))
                .isEqualTo("{ add r1, r2, r3 ; addi r4, r5, -1 ; <unknown in Y2> }");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            nop; mul r1, r2, r3       # "mul r1, r2, r3": unknown mnemonic
            add r1, r2                # 2 operands, but it takes 3
            add r1, r2, 3             # "3" is no register
            addi r1, r2, 4294967296   # "4294967296" is no 32-bit integer
            ld_tls r1, r2, 8          # its immediate must be 0
            nop; andi r1, r2, 255     # { andi r1, r2, 255 } is illegal (immediate)
            nop; add r64, r0, r0; nop # { add r64, r0, r0 } is illegal (register)
            """)
    void badTextIsRefusedByName(String text, String message) {
        assertThatThrownBy(() -> Packer.pack(Assembly.parse(text))).hasMessageContaining(message);
    }
}
