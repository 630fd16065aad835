package org.hlscosim.model.stimulus;

import java.math.BigInteger;
import org.hlscosim.axi.MemoryImage;

/** The raw value {@code high * 2^shift + offset}: a form that reaches the edges of any width without wide arithmetic. */
public record Code(long high, int shift, long offset) {
    public static Code of(long raw) {
        return new Code(0, 0, raw);
    }

    public BigInteger exact() {
        return BigInteger.valueOf(high).shiftLeft(shift).add(BigInteger.valueOf(offset));
    }

    /** Its low 64 bits. */
    public long lowBits() {
        return (shift < Long.SIZE ? high << shift : 0) + offset;
    }

    /** Stores its low {@code width} bits in a word. */
    public void storeIn(MemoryImage image, int word, int lowBit, int width) {
        if (width <= Long.SIZE) {
            image.setBits(word, lowBit, width, lowBits());
        } else {
            image.setWideBits(word, lowBit, width, exact());
        }
    }
}
