package org.hlscosim.model.lanes;

import org.hlscosim.axi.Fault;
import org.hlscosim.axi.MAxiMaster;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.fixedpoint.ApArray;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.fixedpoint.LanePacker;

/**
 * What {@link Lanes} and {@link ComplexLanes} share: element e of a memory is lane {@code e % lanesPerWord} of word
 * {@code e / lanesPerWord}, lane 0 lowest. Each read or write is one request. One thread at a time may use it.
 *
 * @param <A> the array type that it reads and writes
 * @param <E> its element type
 */
public abstract sealed class ApLanes<A extends ApArray<A, E>, E> permits Lanes, ComplexLanes {
    private final A element;
    private final int wordBits;
    private final int lanesPerWord;
    private final LanePacker packer;
    private byte[] packed = {};

    ApLanes(A element, int wordBits, int lanesPerWord, int laneBits) {
        if ((long) lanesPerWord * laneBits > wordBits) {
            throw new IllegalArgumentException(
                    lanesPerWord + " lanes of " + laneBits + " bits do not fit a word of " + wordBits);
        }
        this.element = element;
        this.wordBits = wordBits;
        this.lanesPerWord = lanesPerWord;
        this.packer = new LanePacker(MemoryImage.bytesPerWord(wordBits), lanesPerWord, laneBits);
    }

    /** The type of each element, or of each part of one. */
    public final FixedFormat format() {
        return element.format();
    }

    public final int lanesPerWord() {
        return lanesPerWord;
    }

    /** The words that hold this many elements. */
    public final int wordsFor(int count) {
        return packer.wordsFor(count);
    }

    /**
     * An address or a stride in elements, of either sign, as one in words.
     *
     * @throws Fault {@code alignment}, naming {@code what}, unless it is a whole number of words
     */
    public final long elemToWord(String what, long elementIndex) {
        if (elementIndex % lanesPerWord != 0) {
            throw new Fault(
                    Fault.Kind.ALIGNMENT,
                    what + " = " + elementIndex + " is not a multiple of the " + lanesPerWord + " lanes in a word");
        }
        return elementIndex / lanesPerWord;
    }

    /** Reads {@code count} elements from the start of a word on; {@code into} takes that length. */
    public final void read(MAxiMaster port, long firstWord, int count, A into) {
        check(port, into);
        packer.unpack(port.read(firstWord, wordsFor(count)), 0, count, into);
    }

    /** {@link #read}, without a copy where it can: {@code into} must be consumed before the next write to the memory. */
    public final void view(MAxiMaster port, long firstWord, int count, A into) {
        check(port, into);
        packer.view(port.readInPlace(firstWord, wordsFor(count)), 0, count, into);
    }

    /** Reads the word that holds one element, which needs no alignment. */
    public final E readElement(MAxiMaster port, long elementIndex) {
        check(port, element);
        long word = Math.floorDiv(elementIndex, lanesPerWord);
        packer.unpack(port.read(word, 1), Math.floorMod(elementIndex, lanesPerWord), 1, element);
        return element.get(0);
    }

    /** Replaces whole words: every bit outside the lanes of these elements becomes zero. */
    public final void write(MAxiMaster port, long firstWord, A from) {
        check(port, from);
        int words = wordsFor(from.length());
        // A write that is longer than the memory is the port's to refuse, and needs no data.
        if (words <= port.depth()) {
            if (packed.length < words * port.wordBytes()) {
                packed = new byte[words * port.wordBytes()];
            }
            packer.pack(from, packed);
        }
        port.write(firstWord, words, packed);
    }

    private void check(MAxiMaster port, A array) {
        if (port.wordBits() != wordBits) {
            throw new IllegalArgumentException(
                    "lanes in words of " + wordBits + " bits cannot use a port of " + port.wordBits());
        }
        if (!array.format().equals(format())) {
            throw new IllegalArgumentException("lanes of " + format() + " cannot move an array of " + array.format());
        }
    }
}
