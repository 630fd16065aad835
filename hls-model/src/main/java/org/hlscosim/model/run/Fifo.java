package org.hlscosim.model.run;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Queue;
import org.hlscosim.axi.Fault;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.fixedpoint.FixedFormat;

/** A stream port as a golden sees it: unbounded, like {@code hls::stream} in C simulation. */
public final class Fifo {
    private final String name;
    private final MemoryImage given;
    private final Queue<BigInteger> written = new ArrayDeque<>();
    private int taken;

    Fifo(String name, MemoryImage given) {
        this.name = name;
        this.given = given;
    }

    public int size() {
        return given.words() - taken + written.size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    /**
     * Takes the oldest word, as the bits of a {@code format} as wide as the stream.
     *
     * @throws Fault {@code size} if there is none, since the hardware would wait for ever
     */
    public Fixed read(FixedFormat format) {
        requireWidth(format);
        if (isEmpty()) {
            throw new Fault(Fault.Kind.SIZE, name + ": read of an empty stream, which held " + given);
        }
        return format.fromBits(taken < given.words() ? given.word(taken++) : written.remove());
    }

    /** Appends the bits of a value as wide as the stream. */
    public void write(Fixed value) {
        requireWidth(value.format());
        written.add(value.bits());
    }

    MemoryImage contents() {
        MemoryImage image = MemoryImage.zeros(given.wordBits(), size());
        int next = 0;
        for (int word = taken; word < given.words(); word++) {
            image.setWideBits(next++, 0, given.wordBits(), given.word(word));
        }
        for (BigInteger word : written) {
            image.setWideBits(next++, 0, given.wordBits(), word);
        }
        return image;
    }

    private void requireWidth(FixedFormat format) {
        if (format.width() != given.wordBits()) {
            throw new IllegalArgumentException(name + " carries words of " + given.wordBits() + " bits, not " + format);
        }
    }
}
