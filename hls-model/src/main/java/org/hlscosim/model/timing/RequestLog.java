package org.hlscosim.model.timing;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import org.hlscosim.axi.Burst.Direction;
import org.hlscosim.axi.Request;
import org.hlscosim.model.input.BadInputException;

/** The requests of one port, in order. A matrix product makes millions, so each is packed into a long. */
final class RequestLog extends AbstractList<Request> {
    private static final int MAX_REQUESTS = 1 << 25;
    private static final long MAX_WORDS = 1 << 28;

    private final String port;
    private final int wordBytes;
    private long[] packed = new long[16];
    private int size;
    private long bytes;

    RequestLog(String port, int wordBytes) {
        this.port = port;
        this.wordBytes = wordBytes;
    }

    void append(Request request) {
        bytes += request.byteCount();
        if (size == MAX_REQUESTS || bytes > MAX_WORDS * wordBytes) {
            throw new BadInputException(port + ": this call is above timing's limit of " + MAX_REQUESTS
                    + " requests or " + MAX_WORDS + " words on a port; time a smaller one");
        }
        if (size == packed.length) {
            packed = Arrays.copyOf(packed, 2 * size);
        }
        // An image holds at most 2^30 bytes, so address and count each fit an int.
        long entry = request.byteAddress() << Integer.SIZE | request.byteCount();
        packed[size++] = request.direction() == Direction.READ ? entry : ~entry;
    }

    @Override
    public Request get(int position) {
        long stored = packed[Objects.checkIndex(position, size)];
        long entry = stored < 0 ? ~stored : stored;
        return new Request(stored < 0 ? Direction.WRITE : Direction.READ, entry >> Integer.SIZE, (int) entry);
    }

    @Override
    public int size() {
        return size;
    }

    int wordBytes() {
        return wordBytes;
    }

    /** The position of the first request of a direction from {@code from} on, or the size. */
    int find(Direction direction, int from) {
        int position = from;
        while (position < size && (packed[position] < 0) != (direction == Direction.WRITE)) {
            position++;
        }
        return position;
    }
}
