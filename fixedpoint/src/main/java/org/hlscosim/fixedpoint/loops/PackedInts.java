package org.hlscosim.fixedpoint.loops;

/**
 * Little-endian 32-bit lanes that lie in bytes, often those of a memory image.
 *
 * @param start the first byte of lane 0
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record PackedInts(byte[] bytes, int start) {
    /** The lanes from this one on. */
    public PackedInts from(int lane) {
        return new PackedInts(bytes, start + lane * Integer.BYTES);
    }
}
