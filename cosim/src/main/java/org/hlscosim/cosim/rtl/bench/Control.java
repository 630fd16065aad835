package org.hlscosim.cosim.rtl.bench;

import java.io.Serializable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reset and the block-level handshake: on pins, in the registers of an s_axilite port, or absent. */
public record Control(
        Pin reset,
        Pin start,
        Pin ready,
        Pin done,
        Pin resume,
        Pin interrupt,
        Pin enable,
        @Nullable LitePort registers) implements Serializable {
    private static final int RESET_CYCLES = 10;
    private static final int IDLE_CYCLES = 5;
    private static final int FREE_RUNNING_SILENCE = 1000;
    private static final int CONTROL = 0x00;
    private static final int GLOBAL_INTERRUPT_ENABLE = 0x04;
    private static final int INTERRUPT_ENABLE = 0x08;
    private static final int INTERRUPT_STATUS = 0x0c;
    private static final int START_BIT = 1;
    private static final int DONE_BIT = 1 << 1;
    private static final int CONTINUE_BIT = 1 << 4;

    /** From the module's pins by name, of which any may be absent. */
    public static Control of(Function<String, Pin> input, Function<String, Pin> output, @Nullable LitePort registers) {
        Pin activeLow = input.apply("ap_rst_n");
        return new Control(
                activeLow.exists() ? activeLow : input.apply("ap_rst"),
                input.apply("ap_start"),
                output.apply("ap_ready"),
                output.apply("ap_done"),
                input.apply("ap_continue"),
                output.apply("interrupt"),
                input.apply("ap_ce"),
                registers);
    }

    /** Clocks a fresh model through its reset, and leaves the outputs of the last such cycle to be read. */
    void holdReset(Model model) {
        model.set(enable, true);
        model.set(reset, !isActiveLow());
        for (int cycle = 0; cycle < RESET_CYCLES; ) {
            cycle += model.step(RESET_CYCLES - cycle);
        }
    }

    /** Runs a call whose agents are attached. Returns its cycles from start to done. */
    long run(Call call) {
        if (call.followsReset) {
            call.model.set(reset, isActiveLow());
            idle(call);
        }
        call.beforeStart.forEach(Runnable::run);
        long cycles = start.exists() ? onPins(call) : registers != null ? inRegisters(call, registers) : freely(call);
        // What a kernel still sends after done must count against it.
        idle(call);
        call.atEnd.forEach(Runnable::run);
        return cycles;
    }

    private boolean isActiveLow() {
        return reset.name().endsWith("_n");
    }

    private static void idle(Call call) {
        for (int i = 0; i < IDLE_CYCLES; i++) {
            call.cycle();
        }
    }

    private long onPins(Call call) {
        Model model = call.model;
        model.set(resume, true);
        model.set(start, true);
        call.started = true;
        call.cycle();
        long first = call.cycles;
        while (!model.isHigh(ready) && !model.isHigh(done)) {
            call.requireProgress(done.name());
            call.advance(call.conditions.hangCycles() - call.silentCycles());
        }
        model.set(start, false);
        call.waitFor(done);
        finish(call);
        return call.cycles - first;
    }

    private long inRegisters(Call call, LitePort port) {
        if (interrupt.exists() && call.followsReset) {
            port.write(call, GLOBAL_INTERRUPT_ENABLE, 1);
            port.write(call, INTERRUPT_ENABLE, 1);
        }
        call.started = true;
        long first = port.write(call, CONTROL, START_BIT);
        if (interrupt.exists()) {
            call.waitFor(interrupt);
        }
        while (!interrupt.exists() && (port.read(call, CONTROL) & DONE_BIT) == 0) {
            call.requireProgress("ap_done");
        }
        long cycles = call.cycles - first;
        finish(call);
        // A read clears ap_ctrl_hs's done. ap_ctrl_chain's stays until continue, and would set the interrupt again.
        port.read(call, CONTROL);
        port.write(call, CONTROL, CONTINUE_BIT);
        if (interrupt.exists()) {
            port.write(call, INTERRUPT_STATUS, 1);
        }
        return cycles;
    }

    /** An ap_ctrl_none kernel never says that it is done, so its silence must. */
    private static long freely(Call call) {
        call.started = true;
        call.noteTransfer();
        long first = call.cycles;
        do {
            call.advance(FREE_RUNNING_SILENCE - call.silentCycles());
        } while (call.silentCycles() < FREE_RUNNING_SILENCE);
        finish(call);
        return call.cycles - FREE_RUNNING_SILENCE - first;
    }

    private static void finish(Call call) {
        call.done = true;
        call.noteTransfer();
        call.atDone.forEach(Runnable::run);
    }
}
