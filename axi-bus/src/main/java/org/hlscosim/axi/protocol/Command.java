package org.hlscosim.axi.protocol;

/**
 * The payload of an address channel.
 *
 * @param beats AxLEN + 1
 * @param size AxSIZE: a beat has 2 to this power bytes
 * @param type AxBURST
 * @param attributes AxLOCK, AxPROT, AxQOS and AxREGION side by side; only whether they are 0 or change matters
 */
public record Command(long address, int beats, int size, int type, int id, int cache, int attributes) {
    public static final int FIXED = 0;
    public static final int INCR = 1;
    public static final int WRAP = 2;

    int beatBytes() {
        return 1 << size;
    }

    /** The first byte that a beat addresses. */
    long addressOf(int beat) {
        if (beat == 0 || type == FIXED) {
            return address;
        }
        long next = (address & -beatBytes()) + ((long) beat << size);
        long span = (long) beats << size;
        return type == WRAP ? (address & -span) | (next & (span - 1)) : next;
    }

    /** The byte after the last that a beat addresses. */
    long endOf(int beat) {
        return (addressOf(beat) & -beatBytes()) + beatBytes();
    }

    @Override
    public String toString() {
        return "burst at 0x" + Long.toHexString(address) + " (" + beats + (beats == 1 ? " beat of " : " beats of ")
                + beatBytes() + " bytes)";
    }
}
