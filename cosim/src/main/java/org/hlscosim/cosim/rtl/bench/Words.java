package org.hlscosim.cosim.rtl.bench;

import java.io.Serializable;
import java.math.BigInteger;
import org.hlscosim.axi.MemoryImage;

/** Words of a slot that travel as one value, the first lowest: a scalar, or elements of a reshaped array. */
public record Words(int slot, int first, int count) implements Serializable {
    BigInteger get(Call call) {
        MemoryImage image = call.slots[slot];
        BigInteger value = BigInteger.ZERO;
        for (int i = 0; i < count && first + i < image.words(); i++) {
            value = value.or(image.word(first + i).shiftLeft(i * image.wordBits()));
        }
        return value;
    }

    void set(Call call, BigInteger value) {
        MemoryImage image = call.slots[slot];
        for (int i = 0; i < count && first + i < image.words(); i++) {
            image.setWideBits(first + i, 0, image.wordBits(), value.shiftRight(i * image.wordBits()));
        }
    }
}
