package org.hlscosim.cosim.rtl.bench;

import org.hlscosim.model.run.Cause;

/** Ends a call that went wrong. Its message follows "rtl" in a sentence. */
final class Stop extends RuntimeException {
    final Cause kind;

    Stop(Cause kind, String message) {
        super(message, null, false, false);
        this.kind = kind;
    }
}
