package org.hlscosim.golden.sweep;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hlscosim.axi.BusTraffic;
import org.hlscosim.fixedpoint.CastCounts;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.Kernel;
import org.hlscosim.model.config.Config;
import org.hlscosim.model.config.ConfigKey;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.real.OverflowListener;
import org.hlscosim.model.real.OverflowProof;
import org.hlscosim.model.real.RealData;
import org.hlscosim.model.real.RealModel;
import org.hlscosim.model.real.Trial;
import org.hlscosim.model.run.Call;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Golden;
import org.hlscosim.model.run.Outcome;

/** Measures a kernel's Java golden against its unquantized result. */
public final class GoldenStudy implements Study {
    private static final Pattern OPERAND = Pattern.compile("\\b([A-Za-z_]\\w*)\\s*[-+*/%]|[-+*/%]\\s*([A-Za-z_]\\w*)");

    private final Kernel kernel;
    private final RealModel model;
    private final List<String> keys;
    private final Grid grid;
    private final RealData data;
    private final double[] exact;
    private final Map<String, String> facts = new LinkedHashMap<>();

    /**
     * Checks the keys and makes the data.
     *
     * @param definitions the values of each key, as {@link Grid} takes them
     * @param files the user's data, by the name of an input
     */
    public GoldenStudy(
            Kernel kernel,
            Map<String, String> definitions,
            Map<String, String> arguments,
            Map<String, Path> files,
            Signal signal) {
        this.kernel = kernel;
        model = kernel.realModel()
                .orElseThrow(
                        () -> new BadInputException(
                                kernel.name()
                                        + " cannot be swept: it has no widths that trade accuracy for cost, or no model on real numbers"));
        keys = kernel.keys().stream().map(ConfigKey::name).toList();
        grid = new Grid(definitions, this::withDefaults);
        definitions.forEach(this::requireKnown);
        MatrixData inputs = new MatrixData(model, arguments, files);
        data = inputs.draw(signal);
        exact = model.exact(data);
        Accuracy.requireMeasurable(exact);
        facts.put("arguments", inputs.describeArguments());
        facts.put("data", inputs.describeInputs(signal));
    }

    private void requireKnown(String key, String text) {
        if (!keys.contains(key) && !grid.isFollowed(key)) {
            throw Names.unknown("configuration key", key, keys).at(kernel.name());
        }
        for (Matcher operand = OPERAND.matcher(text); operand.find(); ) {
            String name = operand.group(operand.group(1) == null ? 2 : 1);
            if (!grid.isFollowed(name)) {
                throw Names.unknown("configuration key", name, keys).at(key + "=" + Names.quote(text));
            }
        }
    }

    @Override
    public Map<String, String> withDefaults(Map<String, String> values) {
        Map<String, String> all = new LinkedHashMap<>();
        Config.of(kernel.keys(), settings(values)).values().forEach((key, value) -> all.put(key, value.toString()));
        return all;
    }

    /** The values without the user's own variables, which only lead other keys. */
    private Map<String, String> settings(Map<String, String> values) {
        Map<String, String> settings = new LinkedHashMap<>(values);
        settings.keySet().retainAll(keys);
        return settings;
    }

    @Override
    public String kernelName() {
        return kernel.name();
    }

    @Override
    public Grid grid() {
        return grid;
    }

    @Override
    public Map<String, String> facts() {
        return facts;
    }

    @Override
    public String identity() {
        return data.matrices().values().stream()
                .map(parts -> Arrays.deepHashCode(parts.toArray()))
                .toList()
                .toString();
    }

    @Override
    public List<String> flags(Map<String, String> values) {
        List<String> words = new ArrayList<>();
        settings(values).forEach((key, value) -> words.addAll(List.of("-D", key + "=" + value)));
        return words;
    }

    public ConfiguredKernel configure(Map<String, String> values) {
        return ConfiguredKernel.of(kernel, settings(values));
    }

    /** The call on which a configuration is measured. */
    public Case callOf(ConfiguredKernel point) {
        return model.trial(point.config(), data, OverflowListener.NONE).call();
    }

    @Override
    public PointResult.Measured measure(Map<String, String> values) {
        OverflowTotals overflows = new OverflowTotals();
        Trial trial = model.trial(Config.of(kernel.keys(), settings(values)), data, overflows);
        // An outcome states the traffic only of ports for which the kernel defines it; the golden's is there for all.
        AtomicLong busWords = new AtomicLong();
        Golden counting = call -> {
            trial.golden().run(call);
            for (Port.Memory port : trial.signature().memories()) {
                BusTraffic traffic = call.bus(port.name()).traffic();
                busWords.addAndGet(traffic.readWords() + traffic.writeWords());
            }
        };
        Outcome outcome = Call.run(counting, trial.signature(), trial.call());
        if (!(outcome instanceof Outcome.Completed completed)) {
            throw new BadInputException("the golden " + outcome.describe());
        }
        int safeWidth = trial.proof().safeWidth();
        return new PointResult.Measured(
                Accuracy.of(trial.results().apply(completed), exact),
                trial.clipped(),
                overflows.total(OverflowListener.Stage.ACCUMULATOR),
                overflows.total(OverflowListener.Stage.OUTPUT),
                trial.proof().holds(),
                safeWidth == OverflowProof.NEVER ? PointResult.UNKNOWN : safeWidth,
                busWords.get(),
                trial.cost());
    }

    private static final class OverflowTotals implements OverflowListener {
        private final List<Map.Entry<Stage, CastCounts>> handedOut = new ArrayList<>();

        @Override
        public synchronized CastCounts countsFor(Stage stage) {
            CastCounts counts = new CastCounts();
            handedOut.add(Map.entry(stage, counts));
            return counts;
        }

        synchronized long total(Stage stage) {
            long total = 0;
            for (Map.Entry<Stage, CastCounts> counts : handedOut) {
                total += counts.getKey() == stage ? counts.getValue().overflowed() : 0;
            }
            return total;
        }
    }
}
