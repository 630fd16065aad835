package org.hlscosim.kernels.vliw;

import static org.hlscosim.kernels.vliw.Operand.READ_A;
import static org.hlscosim.kernels.vliw.Operand.READ_B;
import static org.hlscosim.kernels.vliw.Operand.WRITE_D;
import static org.hlscosim.kernels.vliw.Pipe.X0;
import static org.hlscosim.kernels.vliw.Pipe.X1;
import static org.hlscosim.kernels.vliw.Pipe.Y0;
import static org.hlscosim.kernels.vliw.Pipe.Y1;
import static org.hlscosim.kernels.vliw.Pipe.Y2;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * An instruction, defined once whatever its slot: its operands, and one encoding for each pipe that can issue it. They
 * stand in the order of their opcode numbers, from 1.
 */
@SuppressWarnings("ImmutableEnumChecker") // Nothing changes a collection after the constructor.
public enum Template {
    FNOP(
            Form.NONE,
            X0.with(0x51483000L),
            X1.with(0x286a300000000000L),
            Y0.with(0x300c3000L),
            Y1.with(0x1c06400000000000L)),
    NOP(
            Form.NONE,
            X0.with(0x51485000L),
            X1.with(0x286b080000000000L),
            Y0.with(0x300c5000L),
            Y1.with(0x1c06780000000000L)),
    ADD(
            Form.REGISTERS,
            X0.with(0x500c0000L),
            X1.with(0x2806000000000000L),
            Y0.with(0x28040000L),
            Y1.with(0x1802000000000000L)),
    ADDI(Form.IMM8, X0.with(0x40100000L), X1.with(0x1808000000000000L), Y0.with(0x0L), Y1.with(0x400000000000000L)),
    ADDX(
            Form.REGISTERS,
            X0.with(0x50080000L),
            X1.with(0x2804000000000000L),
            Y0.with(0x28000000L),
            Y1.with(0x1800000000000000L)),
    ADDLI(Form.IMM16, X0.with(0x10000000L), X1.with(0x0L)),
    SUB(
            Form.REGISTERS,
            X0.with(0x51440000L),
            X1.with(0x2868000000000000L),
            Y0.with(0x280c0000L),
            Y1.with(0x1806000000000000L)),
    AND(
            Form.REGISTERS,
            X0.with(0x50100000L),
            X1.with(0x2808000000000000L),
            Y0.with(0x50000000L),
            Y1.with(0x2c00000000000000L)),
    ANDI(
            Form.IMM8,
            X0.with(0x40300000L),
            X1.with(0x1818000000000000L),
            Y0.with(0x10000000L),
            Y1.with(0xc00000000000000L)),
    OR(
            Form.REGISTERS,
            X0.with(0x51040000L),
            X1.with(0x283a000000000000L),
            Y0.with(0x50080000L),
            Y1.with(0x2c04000000000000L)),
    ORI(Form.IMM8, X0.with(0x40700000L), X1.with(0x18c0000000000000L)),
    XOR(
            Form.REGISTERS,
            X0.with(0x52800000L),
            X1.with(0x28d6000000000000L),
            Y0.with(0x500c0000L),
            Y1.with(0x2c06000000000000L)),
    SHL(
            Form.REGISTERS,
            X0.with(0x51280000L),
            X1.with(0x284c000000000000L),
            Y0.with(0x58040000L),
            Y1.with(0x3002000000000000L)),
    SHLI(
            Form.SHIFT,
            X0.with(0x60080000L),
            X1.with(0x3004000000000000L),
            Y0.with(0x78040000L),
            Y1.with(0x3802000000000000L)),
    SHRS(
            Form.REGISTERS,
            X0.with(0x512c0000L),
            X1.with(0x284e000000000000L),
            Y0.with(0x58080000L),
            Y1.with(0x3004000000000000L)),
    SHRSI(
            Form.SHIFT,
            X0.with(0x60100000L),
            X1.with(0x3008000000000000L),
            Y0.with(0x78080000L),
            Y1.with(0x3804000000000000L)),
    SHRU(
            Form.REGISTERS,
            X0.with(0x51340000L),
            X1.with(0x2852000000000000L),
            Y0.with(0x580c0000L),
            Y1.with(0x3006000000000000L)),
    SHL16INSLI(Form.IMM16, X0.with(0x70000000L), X1.with(0x3800000000000000L)),
    CMPEQ(
            Form.REGISTERS,
            X0.with(0x501c0000L),
            X1.with(0x280a000000000000L),
            Y0.with(0x40000000L),
            Y1.with(0x2404000000000000L)),
    CMPLTS(
            Form.REGISTERS,
            X0.with(0x50280000L),
            X1.with(0x2814000000000000L),
            Y0.with(0x38080000L),
            Y1.with(0x2004000000000000L)),
    MULX(Form.REGISTERS, X0.with(0x50d00000L), Y0.with(0x400c0000L)),
    MULAX(Form.ACCUMULATE, X0.with(0x50a40000L), Y0.with(0x40080000L)),
    MUL_LS_LS(Form.REGISTERS, X0.with(0x50f00000L), Y0.with(0x68080000L)),
    MUL_LU_LU(Form.REGISTERS, X0.with(0x50f80000L), Y0.with(0x680c0000L)),
    MUL_HS_HS(Form.REGISTERS, X0.with(0x50d40000L), Y0.with(0x68000000L)),
    MUL_HU_LU(Form.REGISTERS, X0.with(0x50ec0000L)),
    MULA_LS_LS(Form.ACCUMULATE, X0.with(0x50c40000L), Y0.with(0x70080000L)),
    MULA_LU_LU(Form.ACCUMULATE, X0.with(0x50cc0000L), Y0.with(0x700c0000L)),
    MULA_HS_HS(Form.ACCUMULATE, X0.with(0x50a80000L), Y0.with(0x70000000L)),
    MULA_HU_LU(Form.ACCUMULATE, X0.with(0x50c00000L)),
    LD(Form.LOAD, X1.with(0x286ae80000000000L), Y2.with(0x8200000004000000L)),
    LD4S(Form.LOAD, X1.with(0x286a980000000000L), Y2.with(0x8000000004000000L)),
    LD1U(Form.LOAD, X1.with(0x286a800000000000L), Y2.with(0x4000000004000000L)),
    LD_ADD(Form.LOAD_AND_ADD, X1.with(0x18a0000000000000L)),
    ST(Form.STORE, X1.with(0x2862000000000000L), Y2.with(0xc200000004000000L)),
    ST4(Form.STORE, X1.with(0x2858000000000000L), Y2.with(0xc200000000000000L)),
    JR(Form.JUMP, X1.with(0x286a700000000000L), Y1.with(0x1c06680000000000L));

    private static final List<Template> ALL = List.of(values());

    /** Operands in the order of their text. */
    private static final class Form {
        static final List<Operand> NONE = List.of();
        static final List<Operand> REGISTERS = List.of(WRITE_D, READ_A, READ_B);
        static final List<Operand> ACCUMULATE = List.of(Operand.UPDATE_D, READ_A, READ_B);
        static final List<Operand> IMM8 = List.of(WRITE_D, READ_A, Operand.S8);
        static final List<Operand> IMM16 = List.of(WRITE_D, READ_A, Operand.S16);
        static final List<Operand> SHIFT = List.of(WRITE_D, READ_A, Operand.U6);
        static final List<Operand> LOAD = List.of(WRITE_D, READ_A);
        static final List<Operand> LOAD_AND_ADD = List.of(WRITE_D, Operand.UPDATE_A, Operand.S8);
        static final List<Operand> STORE = List.of(READ_A, READ_B);
        static final List<Operand> JUMP = List.of(READ_A);
    }

    private final List<Operand> operands;
    private final int usedFields;
    private final Map<Pipe, Encoding> encodings = new EnumMap<>(Pipe.class);

    Template(List<Operand> operands, Pipe.FixedBits... fixedBits) {
        this.operands = operands;
        int used = 0;
        for (Operand operand : operands) {
            used |= 1 << operand.field().ordinal();
        }
        usedFields = used;
        for (Pipe.FixedBits fixed : fixedBits) {
            encodings.put(fixed.pipe(), Encoding.of(this, fixed));
        }
    }

    public static List<Template> all() {
        return ALL;
    }

    /** Its number in a record of the {@code vliw-bundle} kernel. */
    public int opcode() {
        return ordinal() + 1;
    }

    public String mnemonic() {
        return name().toLowerCase(Locale.ROOT);
    }

    public List<Operand> operands() {
        return operands;
    }

    public boolean uses(Field field) {
        return (usedFields >> field.ordinal() & 1) != 0;
    }

    public boolean allows(Pipe pipe) {
        return encodings.containsKey(pipe);
    }

    public Optional<Encoding> encodingIn(Pipe pipe) {
        return Optional.ofNullable(encodings.get(pipe));
    }
}
