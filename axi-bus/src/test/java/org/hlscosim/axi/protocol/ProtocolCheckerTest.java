package org.hlscosim.axi.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.function.Consumer;
import java.util.stream.Stream;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.axi.PortOptions;
import org.hlscosim.axi.PortOptions.Limits;
import org.hlscosim.axi.protocol.AddressSpace.Buffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ProtocolCheckerTest {
    /** A port of 32 bits onto 2047 words at address 0. Each call is one cycle. */
    private static final class Bus {
        final ProtocolChecker checker;

        Bus(boolean vitisRules) {
            AddressSpace space = new AddressSpace();
            space.add(new Buffer("x", 0, MemoryImage.zeros(32, 2047)));
            Limits limits = new Limits(16, 2);
            checker =
                    new ProtocolChecker(PortOptions.defaults("gmem", 32).withLimits(limits, limits), vitisRules, space);
        }

        Bus cycle(Consumer<Wires> signals) {
            checker.observe(wires(signals));
            return this;
        }

        Bus ar(Command command) {
            return cycle(wires -> offer(wires.ar, command).ready = true);
        }

        Bus aw(Command command) {
            return cycle(wires -> offer(wires.aw, command).ready = true);
        }

        Bus w(int strobe, boolean last, int id) {
            return cycle(wires -> beat(wires.w, last, id, 0).strobe[0] = (byte) strobe);
        }

        Bus r(boolean last, int id, int response) {
            return cycle(wires -> beat(wires.r, last, id, response));
        }

        Bus b() {
            return cycle(wires -> beat(wires.b, false, 0, 0));
        }
    }

    private static Wires wires(Consumer<Wires> signals) {
        Wires wires = new Wires(4);
        signals.accept(wires);
        return wires;
    }

    private static Wires.Channel offer(Wires.AddressChannel channel, Command command) {
        channel.valid = true;
        channel.command = command;
        return channel;
    }

    private static Wires.DataChannel beat(Wires.DataChannel channel, boolean last, int id, int response) {
        channel.valid = true;
        channel.ready = true;
        channel.last = last;
        channel.id = id;
        channel.response = response;
        return channel;
    }

    private static Command incr(long address, int beats) {
        return shaped(address, beats, 2, Command.INCR);
    }

    private static Command shaped(long address, int beats, int size, int type) {
        return new Command(address, beats, size, type, 0, 3, 0);
    }

    record Breach(int rule, String words, Consumer<Bus> cycles) {}

    static Stream<Breach> breaches() {
        Consumer<Wires> asking = wires -> offer(wires.ar, incr(0, 1));
        return Stream.of(
                new Breach(1, "ARVALID fell", bus -> bus.cycle(asking).b()),
                new Breach(1, "payload of AR changed", bus -> bus.cycle(asking).ar(incr(4, 1))),
                new Breach(
                        1,
                        "payload of W changed",
                        bus -> bus.cycle(wires -> wires.w.valid = true).w(1, false, 0)),
                new Breach(2, "ARVALID is high in reset", bus -> bus.checker.observeReset(wires(asking))),
                new Breach(2, "waited for its READY", bus -> bus.checker.observeAfterSilence(wires(asking))),
                new Breach(3, "BURST = 3", bus -> bus.ar(shaped(0, 1, 2, 3))),
                new Breach(3, "BURST = 0", bus -> bus.ar(shaped(0, 17, 2, Command.FIXED))),
                new Breach(3, "BURST = 2", bus -> bus.aw(shaped(0, 3, 2, Command.WRAP))),
                new Breach(3, "BURST = 2", bus -> bus.aw(shaped(2, 4, 2, Command.WRAP))),
                new Breach(4, "wider than the port", bus -> bus.ar(shaped(0, 1, 3, Command.INCR))),
                new Breach(5, "crosses the 4 KiB boundary at 0x1000", bus -> bus.ar(incr(4092, 2))),
                new Breach(6, "LAST low on beat 1", bus -> bus.w(15, false, 0).aw(incr(0, 1))),
                new Breach(6, "LAST high on beat 1", bus -> bus.ar(incr(0, 2)).r(true, 0, 0)),
                new Breach(
                        7,
                        "lane 2",
                        bus -> bus.aw(shaped(0, 1, 1, Command.INCR)).w(7, true, 0)),
                new Breach(8, "WID = 1", bus -> bus.aw(incr(0, 1)).w(15, true, 1)),
                new Breach(9, "RVALID", bus -> bus.r(true, 0, 0)),
                new Breach(
                        9, "BVALID", bus -> bus.aw(incr(0, 2)).w(15, false, 0).b()),
                new Breach(9, "BVALID", bus -> bus.w(15, true, 0).b()),
                new Breach(10, "RID is 1", bus -> bus.ar(incr(0, 1)).r(true, 1, 0)),
                new Breach(11, "not INCR", bus -> bus.ar(shaped(0, 4, 2, Command.WRAP))),
                new Breach(11, "aligned beats", bus -> bus.ar(incr(2, 1))),
                new Breach(11, "CACHE = 0", bus -> bus.ar(new Command(0, 1, 2, Command.INCR, 0, 0, 0))),
                new Breach(11, "LOCK", bus -> bus.ar(new Command(0, 1, 2, Command.INCR, 0, 3, 1))),
                new Breach(12, "limit of 16 beats", bus -> bus.aw(incr(0, 17))),
                new Breach(
                        13,
                        "2 are unanswered",
                        bus -> bus.ar(incr(0, 1)).ar(incr(0, 1)).ar(incr(0, 1))),
                new Breach(14, "RRESP is 2", bus -> bus.ar(incr(0, 1)).r(true, 0, 2)),
                new Breach(15, "x[2047]; its depth is 2047", bus -> bus.ar(incr(8184, 2))),
                new Breach(15, "writes 0x1ffc", bus -> bus.aw(incr(8188, 1)).w(1, true, 0)),
                new Breach(16, "a read burst", bus -> bus.ar(incr(0, 1)).checker.observeDone()),
                new Breach(
                        16,
                        "a write burst",
                        bus -> bus.aw(incr(0, 1)).w(1, true, 0).checker.observeDone()),
                new Breach(16, "no address", bus -> bus.w(1, true, 0).checker.observeDone()));
    }

    @ParameterizedTest
    @MethodSource("breaches")
    void namesTheBrokenRule(Breach breach) {
        // Only a narrow beat has lanes that it does not address, and rule 11 forbids those.
        assertThatThrownBy(() -> breach.cycles().accept(new Bus(breach.rule() != 7)))
                .isInstanceOf(Violation.class)
                .hasMessageStartingWith("rule " + breach.rule() + " on gmem: ")
                .hasMessageContaining(breach.words());
    }

    @Test
    void everyRuleHasABreach() {
        assertThat(breaches().map(Breach::rule).distinct()).hasSize(16);
    }

    @Test
    void passesEarlyDataAnEmptyStrobeOutsideAndAnswersOutOfOrderAcrossIds() {
        Bus bus = new Bus(false).w(15, false, 0).aw(incr(8184, 2)).w(0, true, 0).b();
        bus.ar(incr(4092, 1)).ar(new Command(0, 1, 2, Command.INCR, 1, 0, 0)).r(true, 1, 0);
        assertThatThrownBy(bus.checker::observeDone).hasMessageContaining("a read burst");
        bus.r(true, 0, 0).checker.observeDone();
    }
}
