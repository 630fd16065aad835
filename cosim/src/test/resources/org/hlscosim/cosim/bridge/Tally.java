import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.Design;
import org.hlscosim.model.Kernel;
import org.hlscosim.model.Twin;
import org.hlscosim.model.config.Config;
import org.hlscosim.model.config.ConfigKey;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Call;
import org.hlscosim.model.run.Golden;
import org.hlscosim.model.stimulus.Stimulus;

/** The golden of tally.cpp, with all that vmac lacks: streams, a result, an ap_fixed argument and a static variable. */
public class Tally implements Kernel, Design {

    private static final FixedFormat WORD = FixedFormat.apUint(12);
    private static final FixedFormat TOTAL = FixedFormat.apInt(70);
    private static final ConfigKey<Boolean> NOISY = ConfigKey.flag("NOISY", false, "print, then throw");

    private boolean noisy;

    public String name() {
        return "tally";
    }

    public String summary() {
        return "passes on a running total";
    }

    public List<ConfigKey<?>> keys() {
        return List.of(NOISY);
    }

    public Design design(Config config) {
        noisy = config.get(NOISY);
        return this;
    }

    public Signature signature() {
        return Signature.of(
                new Port.Argument("gain", ScalarType.of(FixedFormat.apFixed(8, 5)), ""),
                new Port.Stream("in", 12, ""),
                new Port.Stream("out", 12, ""),
                new Port.Result(Port.RETURN, ScalarType.of(TOTAL), ""));
    }

    public Stimulus stimulus() {
        return draft -> draft.stream("in", draft.dice().below(6));
    }

    public Optional<Twin> twin() {
        return Optional.of(new Twin(Tally.class, "tally.cpp", "return_value = tally(gain, in, out);", Set.of()));
    }

    public Golden newGolden() {
        return new Golden() {
            private Fixed total = TOTAL.zero();

            public void run(Call call) {
                if (noisy) {
                    System.out.println("from Java");
                    throw new IllegalStateException("no luck");
                }
                while (!call.stream("in").isEmpty()) {
                    Fixed step = call.stream("in").read(WORD).multiply(call.arguments().fixed("gain"));
                    total = total.add(step.castTo(TOTAL)).castTo(TOTAL);
                    call.stream("out").write(total.castTo(WORD));
                }
                call.setResult(Port.RETURN, total);
            }

            public void reset() {
                total = TOTAL.zero();
            }
        };
    }
}
