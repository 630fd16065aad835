package org.hlscosim.model.port;

import java.math.BigInteger;
import org.hlscosim.model.input.Names;

/** A scalar argument as a vector file spells it. It may lie outside its port's range, which is a fault of the call. */
public sealed interface Value {
    static Value of(long number) {
        return new Whole(BigInteger.valueOf(number));
    }

    record Flag(boolean set) implements Value {
        @Override
        public String toString() {
            return Boolean.toString(set);
        }
    }

    record Whole(BigInteger number) implements Value {
        @Override
        public String toString() {
            return number.toString();
        }
    }

    /** A number with a fraction or an exponent. */
    record Real(double number) implements Value {
        @Override
        public String toString() {
            return Double.toString(number);
        }
    }

    /** A raw bit pattern, never negative. */
    record Bits(BigInteger pattern) implements Value {
        @Override
        public String toString() {
            return "0x" + pattern.toString(16);
        }
    }

    /** The name of an enum's member. */
    record Name(String text) implements Value {
        @Override
        public String toString() {
            return Names.quote(text);
        }
    }
}
