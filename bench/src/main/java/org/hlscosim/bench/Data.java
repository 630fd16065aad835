package org.hlscosim.bench;

import org.hlscosim.fixedpoint.FixedArray;
import org.hlscosim.fixedpoint.FixedFormat;

/** The random numbers and the checksum of the C and C++ sides. */
final class Data {
    private long state = 1;

    /** The next 32 random bits. */
    long draw() {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return state >>> Integer.SIZE;
    }

    /** Values whose patterns are random signed numbers of {@code bits} bits. */
    FixedArray array(FixedFormat format, int length, int bits) {
        long[] patterns = new long[length];
        for (int i = 0; i < length; i++) {
            long random = bits <= Integer.SIZE ? draw() : draw() << Integer.SIZE | draw();
            patterns[i] = random << -bits >> -bits;
        }
        return FixedArray.fromBits(format, patterns);
    }

    static long checksum(FixedArray results) {
        long sum = 0;
        for (int i = 0; i < results.length(); i++) {
            sum = sum * 1099511628211L + results.get(i).bits().longValue();
        }
        return sum;
    }
}
