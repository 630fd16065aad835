package org.hlscosim.kernels.vliw;

import static org.hlscosim.kernels.vliw.Slots.MAX_INSTRUCTIONS;
import static org.hlscosim.kernels.vliw.VliwDesign.COUNT;
import static org.hlscosim.kernels.vliw.VliwDesign.INPUT;
import static org.hlscosim.kernels.vliw.VliwDesign.OUTPUT;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.hlscosim.axi.Fault;
import org.hlscosim.axi.MAxiMaster;
import org.hlscosim.model.run.Call;
import org.hlscosim.model.run.Golden;

/** Read three records, assign their pipes, encode. Nothing is written until every bundle has proved legal. */
final class VliwGolden implements Golden {
    @Override
    public void run(Call call) {
        long input = call.arguments().integer(INPUT);
        long output = call.arguments().integer(OUTPUT);
        long count = call.arguments().integer(COUNT);
        MAxiMaster mem = call.bus(VliwDesign.MEMORY);
        requireInside(mem, INPUT, input, MAX_INSTRUCTIONS, count);
        requireInside(mem, OUTPUT, output, 1, count);
        if (overlap(input, output, count)) {
            throw new Fault(
                    Fault.Kind.ARGUMENT,
                    call.arguments() + ": the input and the output share word " + Math.max(input, output));
        }
        ByteBuffer records = mem.read(input, MAX_INSTRUCTIONS * (int) count);
        ByteBuffer words = ByteBuffer.allocate((int) count * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int bundle = 0; bundle < count; bundle++) {
            try {
                words.putLong(Bundle.of(nextInstructions(records)).encode());
            } catch (IllegalArgumentException illegal) {
                long word = input + (long) MAX_INSTRUCTIONS * bundle;
                throw new Fault(
                        Fault.Kind.ARGUMENT, "bundle " + bundle + " at word " + word + ": " + illegal.getMessage());
            }
        }
        mem.write(output, (int) count, words.array());
    }

    static boolean overlap(long input, long output, long count) {
        return input < output + count && output < input + MAX_INSTRUCTIONS * count;
    }

    private static List<Instruction> nextInstructions(ByteBuffer records) {
        List<Instruction> present = new ArrayList<>(MAX_INSTRUCTIONS);
        for (int position = 0; position < MAX_INSTRUCTIONS; position++) {
            long record = records.getLong();
            if (record != 0) {
                present.add(Instruction.fromRecord(record));
            }
        }
        return present;
    }

    /** The address and the count are unsigned. */
    private static void requireInside(MAxiMaster mem, String argument, long address, int wordsEach, long count) {
        if (address < 0 || address > mem.depth() || count < 0 || count > (mem.depth() - address) / wordsEach) {
            throw new Fault(
                    Fault.Kind.BOUNDS,
                    argument + " = " + Long.toUnsignedString(address) + " with " + COUNT + " = "
                            + Long.toUnsignedString(count) + " runs past the memory's " + mem.depth() + " words");
        }
    }
}
