package org.hlscosim.kernels.vliw;

/** The places that an instruction has for operands: three registers and an immediate. */
public enum Field {
    D,
    A,
    B,
    IMM
}
