package org.hlscosim.cosim.rtl.bench;

import java.io.Serializable;
import java.math.BigInteger;
import java.util.List;

/**
 * A value in the registers of an s_axilite port.
 *
 * @param offsets of its 32-bit words, the lowest first
 * @param validOffset of the register whose bit 0 says that it is valid, or {@link #ALWAYS_VALID}
 */
public record Register(LitePort port, List<Integer> offsets, int width, boolean isInput, int validOffset)
        implements Serializable {
    public static final int ALWAYS_VALID = -1;

    void write(Call call, BigInteger value) {
        for (int i = 0; i < offsets.size(); i++) {
            port.write(call, offsets.get(i), value.shiftRight(i * Integer.SIZE).intValue());
        }
        if (validOffset != ALWAYS_VALID) {
            port.write(call, validOffset, 1);
        }
    }

    private void readInto(Call call, Words words) {
        if (validOffset != ALWAYS_VALID && (port.read(call, validOffset) & 1) == 0) {
            return;
        }
        BigInteger value = BigInteger.ZERO;
        for (int i = 0; i < offsets.size(); i++) {
            long part = Integer.toUnsignedLong(port.read(call, offsets.get(i)));
            value = value.or(BigInteger.valueOf(part).shiftLeft(i * Integer.SIZE));
        }
        words.set(call, value);
    }

    /** Written before the start. */
    public record Input(Words words, Register register) implements Wiring {
        @Override
        public void attach(Call call) {
            call.beforeStart.add(() -> register.write(call, words.get(call)));
        }
    }

    /** Read after done. */
    public record Output(Words words, Register register) implements Wiring {
        @Override
        public void attach(Call call) {
            call.atEnd.add(() -> register.readInto(call, words));
        }
    }
}
