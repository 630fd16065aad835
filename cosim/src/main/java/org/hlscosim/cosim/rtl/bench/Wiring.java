package org.hlscosim.cosim.rtl.bench;

import java.io.Serializable;

/** Ties some pins or registers to the slots of a call. */
public sealed interface Wiring extends Serializable
        permits Scalar.Input, Scalar.Output, Register.Input, Register.Output, Ram, Channel, Bundle, Buffers {
    /** Sets the inputs for a new call, and adds whatever must act during it. */
    void attach(Call call);
}
