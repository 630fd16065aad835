package org.hlscosim.golden.check;

import java.util.Locale;

/** How a run ended, from best to worst. Prints as reports spell it. */
public enum Verdict {
    PASS,
    /** Nothing went wrong, but nothing was compared either. */
    UNCHECKED,
    FAIL;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
