package org.hlscosim.axi.protocol;

/** A broken rule of the m_axi protocol. It is an expected result, so it carries no stack trace. */
public final class Violation extends RuntimeException {
    /** The rule that keeps accesses inside the buffers. */
    public static final int BOUNDS = 15;

    private final int rule;

    Violation(int rule, String port, String what) {
        super("rule " + rule + " on " + port + ": " + what, null, false, false);
        this.rule = rule;
    }

    /** Its number, from 1 to 16. */
    public int rule() {
        return rule;
    }
}
