package org.hlscosim.cosim.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Callback;
import com.sun.jna.CallbackReference;
import com.sun.jna.CallbackThreadInitializer;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.hlscosim.model.input.BadInputException;

/** Where a testbench enters Java. {@code client/hlscosim/jvm.h} calls {@link #start}, and then only the callback. */
public final class Bridge {

    /** The C function that answers a {@link Request} with the address of a {@link Reply}. */
    public interface Entry extends Callback {
        long invoke(long request, long size);
    }

    /** JNA frees a callback that nothing refers to. */
    private static final Entry ENTRY = new Bridge()::answer;

    private final Map<Long, Session> sessions = new ConcurrentHashMap<>();
    private final AtomicLong lastHandle = new AtomicLong();
    private final ThreadLocal<Reply> replies = ThreadLocal.withInitial(Reply::new);
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

    private Bridge() {
        System.setOut(new PrintStream(printed, false, UTF_8));
    }

    /** The address of the {@link Entry}. */
    public static long start() {
        // Threads stay attached, since attaching costs many times what a small call does.
        Native.setCallbackThreadInitializer(ENTRY, new CallbackThreadInitializer(true, false, "testbench"));
        return Pointer.nativeValue(CallbackReference.getFunctionPointer(ENTRY));
    }

    private long answer(long address, long size) {
        Reply reply = replies.get();
        try {
            reply.clear();
            dispatch(new Request(new Pointer(address).getByteBuffer(0, size)), reply);
            return reply.send(takePrinted());
        } catch (BadInputException | InvalidPathException problem) {
            reply.fail(Reply.Status.BAD_INPUT, String.valueOf(problem.getMessage()));
        } catch (OutOfMemoryError exhausted) {
            reply.fail(
                    Reply.Status.EXCEPTION, "Java is out of memory; allow more with, say, HLSCOSIM_JAVA_OPTS=-Xmx8g");
        } catch (RuntimeException | Error thrown) {
            StackTraceElement[] frames = thrown.getStackTrace();
            reply.fail(Reply.Status.EXCEPTION, "Java threw " + thrown + (frames.length > 0 ? " at " + frames[0] : ""));
        }
        return reply.send(takePrinted());
    }

    private void dispatch(Request request, Reply reply) {
        switch (request.operation) {
            case OPEN -> {
                Session session = new Session(Goldens.open(request.name, request.settings()), request.name);
                long handle = lastHandle.incrementAndGet();
                sessions.put(handle, session);
                reply.setNumber(handle);
            }
            case RUN -> session(request).run(request, reply);
            case EXPECT -> session(request).expect(request, reply);
            case CHECK -> session(request).check(request, reply);
            case DRAW -> session(request).draw(request, reply);
            case RECORD -> session(request).record(Path.of(request.name));
            case CLOSE -> {
                Session session = session(request);
                sessions.remove(request.golden);
                session.close();
            }
            case CAST -> Casts.answer(request, reply);
            case FINISH_RECORDINGS -> finishRecordings(reply);
        }
    }

    /** One that cannot be written must not cost the others. */
    private void finishRecordings(Reply reply) {
        for (Session session : sessions.values()) {
            try {
                session.finishRecording();
            } catch (BadInputException problem) {
                reply.fail(Reply.Status.BAD_INPUT, String.valueOf(problem.getMessage()));
            }
        }
    }

    private Session session(Request request) {
        Session session = sessions.get(request.golden);
        if (session == null) {
            throw new BadInputException("the golden is not open; it was closed, or opening it failed");
        }
        return session;
    }

    private byte[] takePrinted() {
        synchronized (printed) {
            byte[] bytes = printed.toByteArray();
            printed.reset();
            return bytes;
        }
    }
}
