package org.hlscosim.cosim.rtl.bench;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.util.ArrayList;
import java.util.List;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.axi.protocol.Violation;
import org.hlscosim.cosim.rtl.bench.Exchange.Reply;
import org.hlscosim.cosim.rtl.bench.Exchange.Request;
import org.hlscosim.model.run.Cause;

/**
 * A worker. Its arguments are the model's library and a waveform's file. Standard input brings the plan, and then
 * batches of requests, each after its length. A batch's replies end early with the first failure.
 */
public final class BenchMain {
    private static final int BUFFER_BYTES = 1 << 16;

    private final Plan plan;
    private final Model model;
    private final String waveformFile;

    private BenchMain(Plan plan, String library, String waveformFile) {
        this.plan = plan;
        this.waveformFile = waveformFile;
        model = new Model(library, plan.units(), plan.showsOutput());
    }

    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        ProcessHandle.current().parent().ifPresent(BenchMain::endWith);
        // A descriptor of our own for the replies, because the model's library takes standard output away.
        try (DataInputStream in = new DataInputStream(
                        new BufferedInputStream(new FileInputStream(FileDescriptor.in), BUFFER_BYTES));
                DataOutputStream out = new DataOutputStream(
                        new BufferedOutputStream(new FileOutputStream("/dev/stdout"), BUFFER_BYTES))) {
            BenchMain bench = new BenchMain((Plan) new ObjectInputStream(in).readObject(), arguments[0], arguments[1]);
            out.writeBoolean(true);
            out.flush();
            while (true) {
                bench.serveBatch(in, out);
            }
        } catch (EOFException parentIsDone) {
            // That is how every worker is told to end.
        }
    }

    /** A model in an endless loop must not outlive a parent that was killed. */
    private static void endWith(ProcessHandle parent) {
        Thread watcher = new Thread(() -> {
            parent.onExit().join();
            Runtime.getRuntime().halt(1);
        });
        watcher.setDaemon(true);
        watcher.start();
    }

    private void serveBatch(DataInputStream in, DataOutputStream out) throws IOException {
        List<Request> requests = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            requests.add(Request.read(in));
        }
        for (int i = 0; i < requests.size(); i++) {
            Reply reply =
                    run(requests.get(i).slots(), i == 0 || !requests.get(i).continues());
            model.flushWaveform();
            reply.write(out);
            // Sent at once, so that the parent knows which call a crash or a timeout belongs to.
            out.flush();
            if (reply.failure() != null) {
                return;
            }
        }
    }

    private Reply run(List<MemoryImage> slots, boolean fresh) {
        Call call = new Call(model, plan.conditions(), slots.toArray(MemoryImage[]::new), fresh);
        try {
            if (fresh) {
                model.powerOn(waveformFile);
                plan.control().holdReset(model);
            }
            for (Wiring wiring : plan.wirings()) {
                wiring.attach(call);
            }
            long cycles = plan.control().run(call);
            return new Reply(List.of(call.slots), cycles, null, "");
        } catch (Violation broken) {
            return Reply.failed(
                    broken.rule() == Violation.BOUNDS ? Cause.OUT_OF_BOUNDS : Cause.BUS_TRAFFIC,
                    "breaks " + broken.getMessage() + ", in cycle " + call.cycles);
        } catch (Stop stop) {
            return Reply.failed(stop.kind, String.valueOf(stop.getMessage()));
        }
    }
}
