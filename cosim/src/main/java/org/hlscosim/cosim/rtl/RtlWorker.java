package org.hlscosim.cosim.rtl;

import java.io.BufferedReader;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.cosim.build.WorkerJvm;
import org.hlscosim.cosim.csim.CsimOptions;
import org.hlscosim.cosim.rtl.bench.BenchMain;
import org.hlscosim.cosim.rtl.bench.Exchange.Reply;
import org.hlscosim.cosim.rtl.bench.Exchange.Request;
import org.hlscosim.cosim.rtl.bench.Plan;
import org.hlscosim.golden.batch.Tasks;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.run.Cause;
import org.jspecify.annotations.Nullable;

/** A process that runs one Verilated model, seen from outside. One thread at a time talks to it. */
final class RtlWorker implements AutoCloseable {
    private static final WorkerJvm JVM = new WorkerJvm(
            List.of(BenchMain.class, MemoryImage.class, Cause.class),
            List.of("-XX:MaxRAMPercentage=50", "-Xmn16m", "-Xss64m"));
    private static final long IDLE = Long.MAX_VALUE;

    private final Process process;
    private final DataOutputStream requests;
    private final DataInputStream replies;
    private final Duration timeout;
    private final CompletableFuture<String> lastLine;
    private volatile long deadline = IDLE;
    private volatile boolean timedOut;

    /** {@code waveform} is written only by a library that was built for it. */
    RtlWorker(Path library, Path waveform, Path workingFolder, Plan plan, CsimOptions options) {
        timeout = options.timeout();
        process = JVM.start(library.resolveSibling(""), builder -> {
            builder.command().addAll(List.of(library.toString(), waveform.toString()));
            return builder.directory(workingFolder.toFile());
        });
        requests = new DataOutputStream(process.getOutputStream());
        replies = new DataInputStream(process.getInputStream());
        lastLine = Tasks.start(() -> drain(options.output()));
        Tasks.daemon(this::watch).start();
        try {
            ObjectOutputStream objects = new ObjectOutputStream(requests);
            objects.writeObject(plan);
            objects.flush();
            replies.readBoolean();
        } catch (IOException died) {
            throw new BadInputException("a worker did not start: it " + howItDied(), died);
        }
    }

    /** One reply a request, up to the first failure. */
    List<Reply> run(List<Request> batch) {
        List<Reply> answers = new ArrayList<>();
        try {
            requests.writeInt(batch.size());
            for (Request request : batch) {
                request.write(requests);
            }
            requests.flush();
            do {
                deadline = System.currentTimeMillis() + timeout.toMillis();
                answers.add(Reply.read(replies));
            } while (answers.size() < batch.size()
                    && answers.get(answers.size() - 1).failure() == null);
        } catch (IOException died) {
            String death = howItDied();
            answers.add(
                    timedOut
                            ? Reply.failed(Cause.TIMEOUT, "did not finish in " + timeout.toMillis() / 1000.0 + " s")
                            : Reply.failed(Cause.CRASH, death));
        } finally {
            deadline = IDLE;
        }
        return answers;
    }

    boolean isAlive() {
        return process.isAlive() && !timedOut;
    }

    boolean timedOut() {
        return timedOut;
    }

    @Override
    public void close() {
        process.toHandle().destroyForcibly();
    }

    private String howItDied() {
        String printed =
                lastLine.copy().completeOnTimeout("", 1, TimeUnit.SECONDS).join();
        close();
        return WorkerJvm.ending(process) + (printed.isEmpty() ? "" : ", after printing: " + printed);
    }

    private void watch() {
        try {
            while (!process.waitFor(100, TimeUnit.MILLISECONDS)) {
                if (System.currentTimeMillis() > deadline) {
                    timedOut = true;
                    close();
                }
            }
        } catch (InterruptedException abandoned) {
            close();
        }
    }

    private String drain(@Nullable Consumer<byte[]> output) {
        String last = "";
        try (BufferedReader printed = process.errorReader(StandardCharsets.UTF_8)) {
            for (String line = printed.readLine(); line != null; line = printed.readLine()) {
                last = line;
                if (output != null) {
                    output.accept((line + "\n").getBytes(StandardCharsets.UTF_8));
                }
            }
        } catch (IOException closed) {
            // The worker is gone, and what it printed so far is all there is.
        }
        return last;
    }
}
