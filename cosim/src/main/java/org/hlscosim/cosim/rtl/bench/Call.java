package org.hlscosim.cosim.rtl.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.axi.protocol.AddressSpace;
import org.hlscosim.axi.protocol.Stalls;
import org.hlscosim.model.run.Cause;

/** One call under way: its slots, which it changes, its agents and its clock. */
public final class Call {
    final Model model;
    final Conditions conditions;
    final MemoryImage[] slots;

    /** Seeded by the call's own data, so that it stalls alike in any run, at any place. */
    final Random dice;

    /** Whether the model's outputs are still those of the last cycle of reset. */
    final boolean followsReset;

    final List<AddressSpace.Buffer> buffers = new ArrayList<>();
    final List<Runnable> beforeStart = new ArrayList<>();
    final List<Runnable> atDone = new ArrayList<>();
    final List<Runnable> atEnd = new ArrayList<>();

    /** The cycles that have ended. */
    long cycles;

    boolean started;
    boolean done;

    private final int stallPercent;
    private Agent[] agents = {};
    private long lastTransfer;
    private boolean busy = true;

    Call(Model model, Conditions conditions, MemoryImage[] slots, boolean followsReset) {
        this.model = model;
        this.conditions = conditions;
        this.slots = slots;
        this.followsReset = followsReset;
        dice = new Random((conditions.seed() * 0x9e3779b97f4a7c15L + Arrays.hashCode(slots)) * 0x9e3779b97f4a7c15L);
        // Some faults show only at full speed.
        stallPercent = dice.nextInt(4) == 0 ? 0 : conditions.stallPercent();
    }

    void add(Agent agent) {
        agents = Arrays.copyOf(agents, agents.length + 1);
        agents[agents.length - 1] = agent;
    }

    Stalls newStalls() {
        return new Stalls(dice.nextLong(), stallPercent);
    }

    void noteTransfer() {
        lastTransfer = cycles;
    }

    long silentCycles() {
        return cycles - lastTransfer;
    }

    /** Runs one cycle. */
    void cycle() {
        advance(1);
    }

    /** Runs one cycle, or while no agent is busy all those up to the next change of a one-bit output. */
    void advance(long mostCycles) {
        cycles += model.step(busy ? 1 : (int) mostCycles);
        boolean anyBusy = false;
        for (Agent agent : agents) {
            anyBusy |= agent.tick();
        }
        busy = anyBusy;
    }

    /** Runs until an output has been high, in the last cycle or a later one. */
    void waitFor(Pin output) {
        while (!model.isHigh(output)) {
            requireProgress(output.name());
            advance(conditions.hangCycles() - silentCycles());
        }
    }

    void requireProgress(String awaited) {
        if (silentCycles() >= conditions.hangCycles()) {
            throw hang(awaited);
        }
    }

    private Stop hang(String awaited) {
        List<String> blocked = new ArrayList<>();
        for (Agent agent : agents) {
            blocked.addAll(agent.blocked());
        }
        return new Stop(
                Cause.TIMEOUT,
                "hangs: " + awaited + " stays low, with no transfer for " + conditions.hangCycles()
                        + " cycles after cycle " + lastTransfer + ". "
                        + (blocked.isEmpty()
                                ? "No channel is blocked; if it only computes for so long, raise --hang-cycles"
                                : String.join("; ", blocked)));
    }
}
