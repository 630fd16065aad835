package org.hlscosim.golden;

import java.util.List;
import java.util.Map;
import org.hlscosim.axi.Fault;
import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.Design;
import org.hlscosim.model.Kernel;
import org.hlscosim.model.config.Config;
import org.hlscosim.model.config.ConfigKey;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Call;
import org.hlscosim.model.run.Golden;
import org.hlscosim.model.stimulus.Stimulus;

/** A kernel with every sort of port and a static: it streams out running sums, and notes the count in a memory. */
public final class RunningSum implements Kernel, Design {
    private static final FixedFormat WORD = FixedFormat.apInt(12);

    public static ConfiguredKernel configured() {
        return ConfiguredKernel.of(new RunningSum(), Map.of());
    }

    @Override
    public String name() {
        return "running-sum";
    }

    @Override
    public String summary() {
        return "";
    }

    @Override
    public List<ConfigKey<?>> keys() {
        return List.of(ConfigKey.apType("WORD_T", WORD, ""), ConfigKey.flag("FAST", true, ""));
    }

    @Override
    public Design design(Config config) {
        return this;
    }

    @Override
    public Signature signature() {
        return Signature.of(
                new Port.Argument("count", ScalarType.integer(FixedFormat.apUint(8), 0, 9), ""),
                new Port.Argument("bias", ScalarType.of(FixedFormat.apFixed(70, 66)), ""),
                new Port.Argument("gain", ScalarType.binary32(), ""),
                new Port.Argument("mode", ScalarType.named(List.of("up", "down")), ""),
                new Port.Stream("in", WORD.width(), ""),
                new Port.Stream("out", WORD.width(), ""),
                new Port.Memory("log", 20, ""),
                new Port.Result(Port.RETURN, ScalarType.of(WORD), ""));
    }

    @Override
    public Stimulus stimulus() {
        return draft -> {
            draft.stream("in", draft.integer("count", draft.dice().below(7)));
            draft.memory("log", 2);
        };
    }

    @Override
    public Golden newGolden() {
        return new Golden() {
            private Fixed sum = WORD.fromBits(0);

            @Override
            public void reset() {
                sum = WORD.fromBits(0);
            }

            @Override
            public void run(Call call) {
                long count = call.arguments().integer("count");
                if (count == 6) {
                    throw new Fault(Fault.Kind.SIZE, "count is 6");
                }
                for (int i = 0; i < count; i++) {
                    sum = sum.add(call.stream("in").read(WORD)).castTo(WORD);
                    call.stream("out").write(sum);
                }
                call.bus("log").write(1, 1, new byte[] {(byte) count, 0, 0, 0});
                call.setResult(Port.RETURN, sum);
            }
        };
    }
}
