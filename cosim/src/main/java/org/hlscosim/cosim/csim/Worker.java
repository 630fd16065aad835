package org.hlscosim.cosim.csim;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hlscosim.cosim.build.WorkerJvm;
import org.hlscosim.cosim.worker.WorkerMain;
import org.hlscosim.golden.batch.Tasks;
import org.hlscosim.model.input.BadInputException;
import org.jspecify.annotations.Nullable;

/** A worker process, seen from outside. One thread at a time talks to it. */
final class Worker {
    private static final long REPLY_MAGIC = 0x686c73636f73696dL;
    private static final int KEPT_OUTPUT_CHARS = 600;
    private static final long WORN_KIB = 1 << 20;
    private static final long WEIGHED_EVERY_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final Pattern RESIDENT = Pattern.compile("VmRSS:\\s*(\\d+)");
    private static final WorkerJvm JVM = new WorkerJvm(
            List.of(WorkerMain.class), List.of("-Xmx32m", "-XX:MaxDirectMemorySize=8g", "-XX:TieredStopAtLevel=1"));

    private final Process process;
    private final DataOutputStream requests;
    private final DataInputStream replies;
    private final CsimOptions options;
    private final CompletableFuture<String> lastOutput;
    private boolean loaded;
    private boolean usable = true;
    private long lastWeighed = System.nanoTime();

    /** Starts the JVM, which needs no library yet. */
    Worker(Path scratch, Path workingFolder, CsimOptions options) {
        this.options = options;
        process = JVM.start(scratch, builder -> builder.directory(workingFolder.toFile()));
        requests = new DataOutputStream(process.getOutputStream());
        replies = new DataInputStream(process.getInputStream());
        lastOutput = Tasks.start(this::drainOutput);
    }

    /** Runs an encoded batch. Returns its records, or null if the worker died without a word. */
    byte @Nullable [] run(KernelBuild build, byte[] batch) {
        try {
            if (!loaded) {
                load(build);
            }
            return exchange(batch);
        } catch (IOException died) {
            usable = false;
            if (!loaded) {
                throw new BadInputException("a worker did not start: it " + howItDied(), died);
            }
            return null;
        }
    }

    /** An empty batch runs none of the kernel, so a death before its answer is never the kernel's. */
    private void load(KernelBuild build) throws IOException {
        requests.writeUTF(build.runner().toString());
        requests.writeUTF(build.kernel().toString());
        requests.writeLong(options.timeout().toMillis());
        requests.writeBoolean(options.output() != null);
        byte[] complaint = exchange(new byte[0]);
        if (complaint.length > 0) {
            throw new BadInputException("a worker cannot reserve address space for the kernel; raise ulimit -v");
        }
        loaded = true;
    }

    private byte[] exchange(byte[] batch) throws IOException {
        requests.writeInt(batch.length);
        requests.write(batch);
        requests.flush();
        long magic = replies.readLong();
        long size = Long.reverseBytes(replies.readLong());
        if (magic != REPLY_MAGIC || size < 0 || size > Integer.MAX_VALUE - Long.BYTES) {
            throw new IOException("a reply that is garbled, or above 2 GiB");
        }
        usable = replies.readLong() == 0;
        byte[] records = new byte[(int) size];
        replies.readFully(records);
        return records;
    }

    boolean isUsable() {
        return usable;
    }

    /** Whether it holds so much memory between batches that the kernel may be leaking, which a new worker cures. */
    boolean isWorn() {
        if (System.nanoTime() - lastWeighed < WEIGHED_EVERY_NANOS) {
            return false;
        }
        lastWeighed = System.nanoTime();
        try {
            Matcher resident = RESIDENT.matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
            return resident.find() && Long.parseLong(resident.group(1)) > WORN_KIB;
        } catch (IOException gone) {
            return false;
        }
    }

    /** For a worker that is no longer usable: how it ended, and the last that it printed. */
    String howItDied() {
        stop(1000);
        return WorkerJvm.ending(process) + lastWords();
    }

    /** For a worker that is ending: the last that it printed, as the end of a sentence. */
    String lastWords() {
        String output = lastOutput
                .copy()
                .completeOnTimeout("", 1, TimeUnit.SECONDS)
                .join()
                .strip();
        return output.isEmpty() ? "" : ", after printing: " + output.substring(output.lastIndexOf('\n') + 1);
    }

    /** Gives it a moment to end by itself, so that the last of its output is not lost, and then kills it. */
    void stop(long graceMillis) {
        lastOutput
                .copy()
                .completeOnTimeout("", graceMillis, TimeUnit.MILLISECONDS)
                .join();
        process.toHandle().destroyForcibly();
        if (options.output() != null) {
            lastOutput.copy().completeOnTimeout("", 1, TimeUnit.SECONDS).join();
        }
    }

    private String drainOutput() {
        StringBuilder tail = new StringBuilder();
        byte[] chunk = new byte[1 << 16];
        try (InputStream printed = process.getErrorStream()) {
            for (int count = printed.read(chunk); count >= 0; count = printed.read(chunk)) {
                if (options.output() != null) {
                    options.output().accept(Arrays.copyOf(chunk, count));
                }
                int kept = Math.min(count, KEPT_OUTPUT_CHARS);
                tail.append(new String(chunk, count - kept, kept, StandardCharsets.UTF_8));
                tail.delete(0, Math.max(0, tail.length() - KEPT_OUTPUT_CHARS));
            }
        } catch (IOException closed) {
            // The worker is gone, and what it printed so far is all there is.
        }
        return tail.toString();
    }
}
