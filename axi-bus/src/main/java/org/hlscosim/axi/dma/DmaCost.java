package org.hlscosim.axi.dma;

import org.hlscosim.axi.Burst.Direction;

/** A transfer takes a set-up time plus a time for each byte. The software around it is left out: a lower bound. */
public record DmaCost(double readSetupCycles, double writeSetupCycles, double cyclesPerByte) {
    /** The figures attributed to the PrIM study (arXiv 2105.03814), not checked against the paper or hardware. */
    public static final DmaCost UPMEM = new DmaCost(77, 61, 0.5);

    public double cycles(Transfer transfer) {
        double setup = transfer.direction() == Direction.READ ? readSetupCycles : writeSetupCycles;
        return setup + cyclesPerByte * (double) transfer.bytes();
    }

    /** The cost of an operation, whose transfers run one after the other. */
    public double cycles(Iterable<Transfer> transfers) {
        double sum = 0;
        for (Transfer transfer : transfers) {
            sum += cycles(transfer);
        }
        return sum;
    }
}
