package org.hlscosim.cosim.worker;

import com.sun.jna.Function;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/**
 * A worker. Its standard input brings the two libraries' paths, the timeout and whether output is shown, and then
 * batches, each after its size. The runner answers on standard output, since it must also do so from a signal handler.
 */
public final class WorkerMain {
    /** The glue loads whole units, and so reaches a little past the last word. */
    private static final int SLACK = 16;

    private WorkerMain() {}

    public static void main(String[] arguments) throws IOException {
        // JNA is slow to start; this lets it do so while the kernel compiles.
        Native.getNativeSize(long.class);
        // A descriptor of our own, because the runner takes standard input away from the kernel.
        try (FileInputStream requests = new FileInputStream("/dev/stdin")) {
            serve(new DataInputStream(requests), requests.getChannel());
        } catch (EOFException parentIsDone) {
            // That is how every worker is told to end.
        }
    }

    private static void serve(DataInputStream requests, FileChannel batches) throws IOException {
        NativeLibrary runner = NativeLibrary.getInstance(requests.readUTF());
        runner.getFunction("hlscosim_open")
                .invokeVoid(new Object[] {requests.readUTF(), requests.readLong(), requests.readBoolean() ? 1 : 0});
        Function run = runner.getFunction("hlscosim_run");
        ByteBuffer batch = ByteBuffer.allocateDirect(1 << 16);
        while (true) {
            int size = requests.readInt();
            if (size > batch.capacity() - SLACK) {
                batch = ByteBuffer.allocateDirect((int) Math.min(Integer.MAX_VALUE, size + size / 2L + SLACK));
            }
            batch.clear().limit(size);
            while (batch.hasRemaining()) {
                if (batches.read(batch) < 0) {
                    return;
                }
            }
            run.invokeVoid(new Object[] {Native.getDirectBufferPointer(batch), (long) size});
        }
    }
}
