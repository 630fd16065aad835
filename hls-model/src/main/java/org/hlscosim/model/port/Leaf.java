package org.hlscosim.model.port;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.fixedpoint.Fixed;

/**
 * One number inside a port's word.
 *
 * @param path what follows the word's name, as in {@code .data.re} or {@code .taps[3]}; empty if it is the whole word
 * @param sideChannel whether it is an AXI-stream signal other than the data
 */
public record Leaf(String path, ScalarType type, int lowBit, boolean sideChannel) {
    public int width() {
        return type.bits();
    }

    /** Its bits in one word of an image. */
    public BigInteger bitsIn(MemoryImage image, int word) {
        return width() < Long.SIZE
                ? BigInteger.valueOf(image.bits(word, lowBit, width()))
                : image.wideBits(word, lowBit, width());
    }

    /** Its value in one word of an image. A float gives its bits. */
    public Fixed valueIn(MemoryImage image, int word) {
        return type.storage().fromBits(bitsIn(image, word));
    }

    /** Its value in one word of an image, as the nearest double. */
    public double realIn(MemoryImage image, int word) {
        return type.isFloat()
                ? type.realOf(bitsIn(image, word))
                : valueIn(image, word).toDouble();
    }

    /** Its exact value in one word of an image, where that is a finite number. */
    public BigDecimal exactIn(MemoryImage image, int word) {
        return type.isFloat()
                ? new BigDecimal(realIn(image, word))
                : valueIn(image, word).toBigDecimal();
    }

    /** Replaces it, in one word of an image, by the low bits of a code. */
    public void store(MemoryImage image, int word, BigInteger code) {
        image.setWideBits(word, lowBit, width(), code);
    }
}
