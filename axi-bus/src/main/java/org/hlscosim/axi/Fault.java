package org.hlscosim.axi;

import java.util.Locale;

/** A call that the modelled hardware must not be given. It is an expected result, so it carries no stack trace. */
public final class Fault extends RuntimeException {
    /** The rule that was broken. Prints as vector files spell it. */
    public enum Kind {
        ALIGNMENT,
        BOUNDS,
        SIZE,
        ARGUMENT;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Kind kind;
    private final String reason;

    /** A fault whose {@code reason} names the place, the value and the rule. */
    public Fault(Kind kind, String reason) {
        super(kind + ": " + reason, null, false, false);
        this.kind = kind;
        this.reason = reason;
    }

    /** The same fault, with the place where it arose in front of its reason. */
    public Fault at(String place) {
        return new Fault(kind, place + ": " + reason);
    }

    public Kind kind() {
        return kind;
    }

    public String reason() {
        return reason;
    }
}
