package org.hlscosim.cosim.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.input.BadInputException;

/**
 * One thread's answer to C, in native memory that lasts until its next. Numbers and texts are as in a {@link Request}.
 * In order: status, number, what was printed, the message with a closing zero, and the count of variables that change;
 * then each one's index, words and bytes.
 */
final class Reply {

    /** In the order of {@code hlscosim_status}. */
    enum Status {
        OK,
        MISMATCH,
        BAD_INPUT,
        FAULT,
        EXCEPTION
    }

    private record Change(Variable variable, MemoryImage image) {}

    private static final int HEAD_BYTES = 5 * Long.BYTES + 1;

    private final List<Change> changes = new ArrayList<>();
    private ByteBuffer bytes = ByteBuffer.allocate(0);
    private long address;
    private Status status = Status.OK;
    private long number;
    private String message = "";

    void clear() {
        fail(Status.OK, "");
        number = 0;
    }

    void fail(Status newStatus, String newMessage) {
        status = newStatus;
        message = newMessage;
        changes.clear();
    }

    void setNumber(long value) {
        number = value;
    }

    void set(Variable variable, MemoryImage image) {
        variable.requireWritable();
        changes.add(new Change(variable, image));
    }

    /** Lays the reply out and returns its address. */
    long send(byte[] printed) {
        byte[] text = message.getBytes(UTF_8);
        long size = (long) HEAD_BYTES + printed.length + text.length;
        for (Change change : changes) {
            size += 2L * Long.BYTES + change.image().sizeInBytes();
        }
        reserve(size);
        bytes.clear().putLong(status.ordinal()).putLong(number);
        bytes.putLong(printed.length).put(printed);
        bytes.putLong(text.length + 1L).put(text).put((byte) 0);
        bytes.putLong(changes.size());
        for (Change change : changes) {
            bytes.putLong(change.variable().index()).putLong(change.image().words());
            bytes.put(change.image().bytes());
        }
        changes.clear();
        return address;
    }

    private void reserve(long size) {
        if (size > Integer.MAX_VALUE) {
            throw new BadInputException("the ports of one call are past the limit of 2 GiB");
        }
        if (size > bytes.capacity()) {
            bytes = ByteBuffer.allocateDirect((int) Math.min(Integer.MAX_VALUE, size + size / 4 + 4096))
                    .order(ByteOrder.LITTLE_ENDIAN);
            address = Pointer.nativeValue(Native.getDirectBufferPointer(bytes));
        }
    }
}
