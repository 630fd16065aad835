package org.hlscosim.cosim.cli;

import org.hlscosim.golden.check.Verdict;

/** What the process's status means. */
final class ExitCode {
    static final int AGREED = 0;
    static final int FINDING = 1;
    static final int BAD_INPUT = 2;
    static final String HELP =
            "Exit status: 0 all agreed; 1 a finding; 2 bad input, a missing tool or nothing compared.";

    private ExitCode() {}

    static int of(Verdict verdict) {
        return switch (verdict) {
            case PASS -> AGREED;
            case FAIL -> FINDING;
            case UNCHECKED -> BAD_INPUT;
        };
    }
}
