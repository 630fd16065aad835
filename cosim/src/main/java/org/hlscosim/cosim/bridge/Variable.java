package org.hlscosim.cosim.bridge;

import java.math.BigInteger;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Value;

/**
 * A testbench's variable, and how its values become those of a port.
 *
 * @param index its position in a request
 */
record Variable(int index, String name, Encoding encoding, int bits, boolean constant) {

    /** In the order of {@code hlscosim_encoding}. */
    enum Encoding {
        RAW,
        UNSIGNED,
        SIGNED;

        static Encoding of(long number) {
            if (number < 0 || number >= values().length) {
                throw new BadInputException("a port's encoding is " + number + ", which is no hlscosim_encoding");
            }
            return values()[(int) number];
        }
    }

    /** Whether it crosses by value, so that any integer type will do, rather than by its bits. */
    boolean isNumberFor(ScalarType type) {
        return encoding != Encoding.RAW && type.kind() != ScalarType.Kind.FIXED && type.kind() != ScalarType.Kind.FLOAT;
    }

    void requireSuits(ScalarType type) {
        if (isNumberFor(type)) {
            return;
        }
        // Taking the bits of an integer, as in a gain of 1, would silently give another value.
        if (encoding != Encoding.RAW || bits != type.bits()) {
            throw new BadInputException(name + " is " + type.spelling() + ", but the variable is "
                    + (encoding == Encoding.RAW ? "a type" : "an integer") + " of " + bits
                    + " bits; bind one of that type");
        }
    }

    void requireWordBits(int wordBits) {
        if (bits != wordBits) {
            throw new BadInputException(name + " has words of " + wordBits
                    + " bits in this configuration, but those of the variable have " + bits);
        }
    }

    void requireWritable() {
        if (constant) {
            throw new BadInputException(name + " is written by this call, but was bound to a constant");
        }
    }

    /** What {@link Request#scalar} read, as a vector file spells it. It may lie outside the type's range. */
    Value valueOf(BigInteger read, ScalarType type) {
        Value value = isNumberFor(type) ? new Value.Whole(read) : new Value.Bits(read);
        BigInteger code = type.codeOf(value);
        return code == null ? value : type.valueOf(code);
    }

    /** A port's code as the one word of this variable. */
    MemoryImage wordOf(BigInteger code, ScalarType type) {
        boolean fits =
                encoding == Encoding.SIGNED ? code.bitLength() < bits : code.signum() >= 0 && code.bitLength() <= bits;
        if (isNumberFor(type) && !fits) {
            throw new BadInputException(name + " = " + code + " does not fit the variable, which has " + bits + " bits"
                    + (encoding == Encoding.SIGNED ? "" : " and no sign") + "; bind an " + type.storage());
        }
        return wordOf(code);
    }

    MemoryImage wordOf(BigInteger pattern) {
        MemoryImage word = MemoryImage.zeros(bits, 1);
        word.setWideBits(0, 0, bits, pattern);
        return word;
    }
}
