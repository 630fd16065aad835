package org.hlscosim.kernels.vliw;

import java.util.ArrayList;
import java.util.List;

/** Cuts a scheduled sequence into bundles that compute what it does. It never reorders. */
public final class Packer {
    private Packer() {}

    /**
     * Each instruction joins the open bundle if it can, and otherwise opens the next.
     *
     * @throws IllegalArgumentException if an instruction is illegal even on its own
     */
    public static List<Bundle> pack(List<Instruction> sequence) {
        List<Bundle> bundles = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= sequence.size(); end++) {
            if (end == sequence.size() || !lastCanJoin(sequence.subList(start, end + 1))) {
                bundles.add(Bundle.of(sequence.subList(start, end)));
                start = end;
            }
        }
        return bundles;
    }

    /** A bundle reads all its registers before it writes any, so only writing a register that it reads is harmless. */
    private static boolean lastCanJoin(List<Instruction> enlarged) {
        long named = enlarged.get(enlarged.size() - 1).registers(Operand::isRegister);
        for (Instruction earlier : enlarged.subList(0, enlarged.size() - 1)) {
            boolean depends = (earlier.registers(Operand::writes) & named) != 0;
            boolean bothUseNetworks = (earlier.registers(Operand::isRegister) & Registers.NETWORK) != 0
                    && (named & Registers.NETWORK) != 0;
            if (depends || bothUseNetworks || earlier.template() == Template.JR) {
                return false;
            }
        }
        return Rule.firstBrokenBy(enlarged).isEmpty();
    }
}
