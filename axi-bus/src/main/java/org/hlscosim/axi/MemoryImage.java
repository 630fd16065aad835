package org.hlscosim.axi;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;

/**
 * The contents of a memory, or of a stream: words of any width.
 *
 * <p>Words lie as an m_axi port lays them out: little-endian, each padded to a power-of-two number of bytes. Pad bits
 * are always zero.
 */
public final class MemoryImage {
    public static final int MAX_WORD_BITS = 32_768;
    public static final int MAX_BYTES = 1 << 30;

    private final int wordBits;
    private final int wordBytes;
    private final byte[] bytes;
    private final ByteBuffer readOnly;

    private MemoryImage(int wordBits, byte[] bytes) {
        this.wordBits = wordBits;
        this.wordBytes = bytesPerWord(wordBits);
        this.bytes = bytes;
        this.readOnly = ByteBuffer.wrap(bytes).asReadOnlyBuffer();
    }

    /** An image of zeros. Refuses one above {@link #MAX_BYTES}. */
    public static MemoryImage zeros(int wordBits, long words) {
        int wordBytes = bytesPerWord(wordBits);
        if (words < 0 || words > MAX_BYTES / wordBytes) {
            throw new IllegalArgumentException(
                    words + " words of " + wordBits + " bits: a memory image holds from 0 bytes to 1 GiB");
        }
        return new MemoryImage(wordBits, new byte[(int) words * wordBytes]);
    }

    /** An image of {@code words} words taken from the buffer's position, which advances. Pad bits are dropped. */
    public static MemoryImage readFrom(ByteBuffer source, int wordBits, int words) {
        MemoryImage image = zeros(wordBits, words);
        source.get(image.bytes);
        image.clearPadBits(0, words);
        return image;
    }

    /** An image of these words, each cut to its low {@code wordBits} bits or extended with zeros. */
    public static MemoryImage of(int wordBits, long... words) {
        MemoryImage image = zeros(wordBits, words.length);
        for (int i = 0; i < words.length; i++) {
            image.setBits(i, 0, Math.min(wordBits, Long.SIZE), words[i]);
        }
        return image;
    }

    /** The bytes that a word occupies: its width rounded up to a power of two, at least one byte. */
    public static int bytesPerWord(int wordBits) {
        if (wordBits < 1 || wordBits > MAX_WORD_BITS) {
            throw new IllegalArgumentException("a word of " + wordBits + " bits: must be in 1.." + MAX_WORD_BITS);
        }
        return wordBits <= Byte.SIZE ? 1 : Integer.highestOneBit(wordBits - 1) / 4;
    }

    public int wordBits() {
        return wordBits;
    }

    public int wordBytes() {
        return wordBytes;
    }

    public int words() {
        return bytes.length / wordBytes;
    }

    public int sizeInBytes() {
        return bytes.length;
    }

    public MemoryImage copy() {
        return new MemoryImage(wordBits, bytes.clone());
    }

    /** A read-only little-endian view of the whole image. */
    public ByteBuffer bytes() {
        return view(0, words());
    }

    /** A read-only little-endian view of a run of words. It shows later writes. */
    public ByteBuffer view(int firstWord, int words) {
        Objects.checkFromIndexSize(firstWord, words, words());
        return byteView(firstWord * wordBytes, words * wordBytes);
    }

    ByteBuffer byteView(int byteAddress, int count) {
        return readOnly.slice(byteAddress, count).order(ByteOrder.LITTLE_ENDIAN);
    }

    ByteBuffer sharedView(int firstWord, int words) {
        return ByteBuffer.wrap(bytes, firstWord * wordBytes, words * wordBytes);
    }

    void setBytes(int byteAddress, byte[] source, int offset, int count) {
        System.arraycopy(source, offset, bytes, byteAddress, count);
        int firstWord = byteAddress / wordBytes;
        clearPadBits(firstWord, (byteAddress + count + wordBytes - 1) / wordBytes - firstWord);
    }

    /** Replaces a run of words by those at the start of {@code source}. Pad bits are dropped. */
    public void setWords(int firstWord, int words, byte[] source) {
        Objects.checkFromIndexSize(firstWord, words, words());
        System.arraycopy(source, 0, bytes, firstWord * wordBytes, words * wordBytes);
        clearPadBits(firstWord, words);
    }

    /** One word, never negative. */
    public BigInteger word(int word) {
        int start = Objects.checkIndex(word, words()) * wordBytes;
        byte[] bigEndian = new byte[wordBytes];
        for (int i = 0; i < wordBytes; i++) {
            bigEndian[wordBytes - 1 - i] = bytes[start + i];
        }
        return new BigInteger(1, bigEndian);
    }

    /** A field of one word, of any width, never negative. */
    public BigInteger wideBits(int word, int lowBit, int width) {
        Objects.checkFromIndexSize(lowBit, width, wordBits);
        return word(word).shiftRight(lowBit).and(BigInteger.ONE.shiftLeft(width).subtract(BigInteger.ONE));
    }

    /** Replaces a field of one word, of any width, by the low bits of {@code value}. */
    public void setWideBits(int word, int lowBit, int width, BigInteger value) {
        for (int done = 0; done < width; done += Long.SIZE) {
            setBits(
                    word,
                    lowBit + done,
                    Math.min(Long.SIZE, width - done),
                    value.shiftRight(done).longValue());
        }
    }

    /** A field of one word, up to 64 bits wide, extended with zeros. */
    public long bits(int word, int lowBit, int width) {
        int index = fieldStart(word, lowBit, width);
        long value = 0;
        for (int done = -(lowBit & 7); done < width; done += Byte.SIZE) {
            long part = bytes[index++] & 0xffL;
            value |= done < 0 ? part >>> -done : part << done;
        }
        return value & (-1L >>> -width);
    }

    /** Replaces a field of one word, up to 64 bits wide, by the low bits of {@code value}. */
    public void setBits(int word, int lowBit, int width, long value) {
        int index = fieldStart(word, lowBit, width);
        long mask = -1L >>> -width;
        for (int done = -(lowBit & 7); done < width; done += Byte.SIZE, index++) {
            long partMask = done < 0 ? mask << -done : mask >>> done;
            long part = done < 0 ? value << -done : value >>> done;
            bytes[index] = (byte) ((bytes[index] & ~partMask) | (part & partMask));
        }
    }

    /** The first word from {@code fromWord} on that differs or that only one image has, or -1. */
    public int firstDifference(MemoryImage other, int fromWord) {
        if (other.wordBits != wordBits) {
            throw new IllegalArgumentException(
                    "cannot compare words of " + wordBits + " and " + other.wordBits + " bits");
        }
        int from = fromWord * wordBytes;
        int offset = Arrays.mismatch(bytes, from, bytes.length, other.bytes, from, other.bytes.length);
        return offset < 0 ? -1 : fromWord + offset / wordBytes;
    }

    private int fieldStart(int word, int lowBit, int width) {
        Objects.checkIndex(width - 1, Long.SIZE);
        Objects.checkFromIndexSize(lowBit, width, wordBits);
        return Objects.checkIndex(word, words()) * wordBytes + lowBit / Byte.SIZE;
    }

    private void clearPadBits(int firstWord, int words) {
        int wholeBytes = wordBits / Byte.SIZE;
        if (wholeBytes == wordBytes) {
            return;
        }
        byte lastMask = (byte) ((1 << (wordBits & 7)) - 1);
        for (int start = firstWord * wordBytes, left = words; left > 0; left--, start += wordBytes) {
            bytes[start + wholeBytes] &= lastMask;
            Arrays.fill(bytes, start + wholeBytes + 1, start + wordBytes, (byte) 0);
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MemoryImage that && wordBits == that.wordBits && Arrays.equals(bytes, that.bytes);
    }

    @Override
    public int hashCode() {
        return 31 * wordBits + Arrays.hashCode(bytes);
    }

    @Override
    public String toString() {
        return words() + " words of " + wordBits + " bits";
    }
}
