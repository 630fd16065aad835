package org.hlscosim.cosim.rtl.bench;

import java.io.Serializable;

/**
 * How the testbench treats a kernel.
 *
 * @param stallPercent the chance that a channel holds back in a cycle, in three calls out of four
 * @param slaveLatency the cycles by which read data and write responses come later than the next
 * @param alignment of every m_axi buffer, in bytes, if above the widest port's
 * @param hangCycles after so many without a transfer, the kernel hangs
 * @param vitisRules whether m_axi ports must behave as a Vitis adapter does, or only as AXI4 demands
 */
public record Conditions(
        int stallPercent, long seed, int slaveLatency, int alignment, int hangCycles, boolean vitisRules)
        implements Serializable {}
