package org.hlscosim.axi;

import java.math.BigInteger;
import org.hlscosim.axi.Burst.Direction;

/** A run of bytes that a kernel asks its adapter to move. The adapter cuts it into bursts and never joins two. */
public record Request(Direction direction, long byteAddress, long byteCount) {
    /**
     * A request as the kernel's side of the adapter sees it. A count with bit 31 set moves nothing, like zero.
     *
     * @throws Fault {@code alignment} if the address is no multiple of the word; hardware would drop its low bits
     */
    public static Request ofWords(Direction direction, long byteAddress, int words, int wordBits) {
        int wordBytes = MemoryImage.bytesPerWord(wordBits);
        if (byteAddress % wordBytes != 0) {
            throw new Fault(
                    Fault.Kind.ALIGNMENT,
                    "address 0x" + Long.toHexString(byteAddress) + " is no multiple of the word's " + wordBytes
                            + " bytes");
        }
        return new Request(direction, byteAddress, (long) Math.max(words, 0) * wordBytes);
    }

    /** WSTRB of the beat at {@code beatAddress}: bit i is set if byte {@code beatAddress + i} is in this request. */
    public BigInteger strobe(long beatAddress, int bytesPerBeat) {
        long from = Math.max(byteAddress - beatAddress, 0);
        long to = Math.min(byteAddress + byteCount - beatAddress, bytesPerBeat);
        return from >= to
                ? BigInteger.ZERO
                : BigInteger.ONE.shiftLeft((int) to).subtract(BigInteger.ONE.shiftLeft((int) from));
    }
}
