package org.hlscosim.axi;

import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.function.Consumer;
import org.hlscosim.axi.Burst.Direction;
import org.jspecify.annotations.Nullable;

/**
 * A kernel's m_axi port onto one memory. Each call is one request: it is checked against the memory's end, counted, and
 * cut into bursts for whoever listens. One thread at a time may use it.
 */
public final class MAxiMaster {
    private final String name;
    private final MemoryImage memory;
    private final PortOptions options;
    private @Nullable Consumer<Request> listener;
    private long readWords;
    private long writeWords;

    /** A port with Vitis's default options. {@code name} appears in faults. */
    public MAxiMaster(String name, MemoryImage memory) {
        this(name, memory, PortOptions.defaults(name, memory.wordBits()));
    }

    public MAxiMaster(String name, MemoryImage memory, PortOptions options) {
        if (options.bytesPerBeat() < memory.wordBytes()) {
            throw new IllegalArgumentException(name + ": a port of " + options.portBits()
                    + " bits is narrower than its word of " + memory.wordBits());
        }
        this.name = name;
        this.memory = memory;
        this.options = options;
    }

    /** Shows every later burst to {@code bursts}. */
    public void listen(Consumer<Burst> bursts) {
        listenToRequests(request -> options.split(request).forEach(bursts));
    }

    /** Shows every later request that moves something to {@code requests}, in place of any earlier listener. */
    public void listenToRequests(Consumer<Request> requests) {
        listener = requests;
    }

    /** The port's name, with which its faults begin. */
    public String name() {
        return name;
    }

    public int wordBits() {
        return memory.wordBits();
    }

    /** The bytes of one word in {@link #read} and {@link #write}. */
    public int wordBytes() {
        return memory.wordBytes();
    }

    /** The memory's size in words. */
    public int depth() {
        return memory.words();
    }

    /** The memory's size in bytes, which is the first address outside it. */
    public int sizeInBytes() {
        return memory.sizeInBytes();
    }

    /**
     * Reads a run of words.
     *
     * @return a read-only little-endian view, to be consumed before the next write
     * @throws Fault {@code bounds} if a word lies outside the memory
     */
    public ByteBuffer read(long firstWord, int words) {
        return memory.view(request(Direction.READ, firstWord, words), words);
    }

    /**
     * {@link #read} for loops that need the memory's own array.
     *
     * @return a buffer over that array, with the words from its position to its limit; the caller must not write to it
     */
    public ByteBuffer readInPlace(long firstWord, int words) {
        return memory.sharedView(request(Direction.READ, firstWord, words), words);
    }

    /**
     * Replaces a run of words by those at the start of {@code data}, little-endian.
     *
     * @throws Fault {@code bounds} if a word lies outside the memory; nothing is written then
     */
    public void write(long firstWord, int words, byte[] data) {
        memory.setWords(request(Direction.WRITE, firstWord, words), words, data);
    }

    /**
     * Reads a run of bytes from an unsigned address. Every word that holds one of them crosses the bus.
     *
     * @return a read-only little-endian view, to be consumed before the next write
     * @throws Fault {@code bounds} if a byte lies outside the memory
     */
    public ByteBuffer readBytes(long byteAddress, int count) {
        return memory.byteView(requestBytes(Direction.READ, byteAddress, count), count);
    }

    /**
     * Reads {@code count} bytes from each of one or more rows, with a request for each.
     *
     * @return a read-only little-endian view in which row r starts at {@code r * strideBytes}
     * @throws Fault {@code bounds} if a byte lies outside the memory
     */
    public ByteBuffer readRows(long byteAddress, int count, int rows, int strideBytes) {
        rereadRows(byteAddress, count, rows, strideBytes);
        return memory.byteView((int) byteAddress, (rows - 1) * strideBytes + count);
    }

    /** The requests of {@link #readRows}, for a model that still holds the data which the hardware reads again. */
    public void rereadRows(long byteAddress, int count, int rows, int strideBytes) {
        if (count < 1 || rows < 1 || strideBytes < 0) {
            throw new IllegalArgumentException(
                    name + ": a request of " + rows + " rows of " + count + " bytes, " + strideBytes + " apart");
        }
        requireInside(Direction.READ, byteAddress, count);
        requireInside(Direction.READ, byteAddress + (rows - 1L) * strideBytes, count);
        if (listener == null && (strideBytes & (wordBytes() - 1)) == 0) {
            readWords += (long) rows * wordsTouched((int) byteAddress, count);
            return;
        }
        for (int row = 0; row < rows; row++) {
            requestBytes(Direction.READ, byteAddress + (long) row * strideBytes, count);
        }
    }

    /**
     * Writes a run of bytes to an unsigned address, with strobes that keep the rest of each word.
     *
     * @throws Fault {@code bounds} if a byte lies outside the memory; nothing is written then
     */
    public void writeBytes(long byteAddress, byte[] data, int offset, int count) {
        Objects.checkFromIndexSize(offset, count, data.length);
        memory.setBytes(requestBytes(Direction.WRITE, byteAddress, count), data, offset, count);
    }

    /**
     * Tests a run of bytes without touching it. The address is unsigned, and the run's end does not wrap.
     *
     * @throws Fault {@code bounds} if a byte lies outside the memory
     */
    public void requireInside(Direction direction, long byteAddress, int count) {
        if (byteAddress < 0 || byteAddress > memory.sizeInBytes() - count) {
            throw new Fault(
                    Fault.Kind.BOUNDS,
                    name + ": " + verb(direction) + " of " + count + (count == 1 ? " byte" : " bytes") + " at 0x"
                            + Long.toHexString(byteAddress) + ", but the memory has " + memory.sizeInBytes()
                            + " bytes");
        }
    }

    /** The words moved so far. */
    public BusTraffic traffic() {
        return new BusTraffic(readWords, writeWords);
    }

    private int request(Direction direction, long firstWord, int words) {
        if (words < 0) {
            throw new IllegalArgumentException(name + ": a request of " + words + " words");
        }
        if (words == 0) {
            return 0;
        }
        if (firstWord < 0 || firstWord > memory.words() - words) {
            long outside = firstWord < 0 ? firstWord : Math.max(firstWord, memory.words());
            throw new Fault(
                    Fault.Kind.BOUNDS,
                    name + ": " + verb(direction) + " of word " + outside + ", but the memory has " + memory.words()
                            + " words");
        }
        count(direction, words);
        if (listener != null) {
            listener.accept(new Request(direction, firstWord * wordBytes(), (long) words * wordBytes()));
        }
        return (int) firstWord;
    }

    private int requestBytes(Direction direction, long byteAddress, int count) {
        if (count < 0) {
            throw new IllegalArgumentException(name + ": a request of " + count + " bytes");
        }
        if (count == 0) {
            return 0;
        }
        requireInside(direction, byteAddress, count);
        int start = (int) byteAddress;
        count(direction, wordsTouched(start, count));
        if (listener != null) {
            listener.accept(new Request(direction, start, count));
        }
        return start;
    }

    private void count(Direction direction, int words) {
        if (direction == Direction.READ) {
            readWords += words;
        } else {
            writeWords += words;
        }
    }

    private int wordsTouched(int byteAddress, int count) {
        int shift = Integer.numberOfTrailingZeros(wordBytes());
        return ((byteAddress + count - 1) >> shift) - (byteAddress >> shift) + 1;
    }

    private static String verb(Direction direction) {
        return direction == Direction.READ ? "read" : "write";
    }
}
