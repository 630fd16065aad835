package org.hlscosim.kernels.matmul;

import java.math.BigInteger;
import java.util.Locale;

/**
 * The bytes that a call claims for one matrix. They are not yet checked, so they may be of any size.
 *
 * @param letter {@code a}, {@code b} or {@code c}, as in the names of the arguments
 */
record Span(String letter, BigInteger address, BigInteger stride, BigInteger rows, BigInteger rowBytes) {
    /** The first byte after its last row. */
    BigInteger end() {
        return address.add(rows.subtract(BigInteger.ONE).multiply(stride)).add(rowBytes);
    }

    boolean intersects(Span other) {
        return address.compareTo(other.end()) < 0 && other.address.compareTo(end()) < 0;
    }

    Span at(BigInteger newAddress) {
        return new Span(letter, newAddress, stride, rows, rowBytes);
    }

    String name() {
        return letter.toUpperCase(Locale.ROOT);
    }

    String addressName() {
        return letter + "_addr";
    }

    String strideName() {
        return "ld" + letter;
    }

    /** As in {@code C (bytes 0x400..0x47f)}. */
    @Override
    public String toString() {
        return name() + " (bytes 0x" + address.toString(16) + "..0x"
                + end().subtract(BigInteger.ONE).toString(16) + ")";
    }
}
