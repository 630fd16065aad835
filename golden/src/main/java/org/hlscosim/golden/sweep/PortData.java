package org.hlscosim.golden.sweep;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.hlscosim.golden.data.NumberFile;
import org.hlscosim.golden.stimulus.GeneratedCases;
import org.hlscosim.golden.typed.LeafPlan;
import org.hlscosim.golden.typed.PortPlan;
import org.hlscosim.model.Design;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.stimulus.Bound;

/** Makes the real-valued calls of a user's kernel. Generated cases give the lengths, the modes and the framing. */
public final class PortData {
    private static final int DEFAULT_CALLS = 256;
    private static final int MAX_CALLS = 1_000_000;

    private final Design design;
    private final Function<String, PortPlan> plans;
    private final Signal signal;
    private final Map<String, double[]> files = new LinkedHashMap<>();
    private final Map<String, Long> taken = new HashMap<>();
    private long streams;

    /** {@code inputs} holds the user's files by port; those of an array of streams go under each stream's name. */
    public PortData(Design design, Function<String, PortPlan> plans, Signal signal, Map<String, Path> inputs) {
        this.design = design;
        this.plans = plans;
        this.signal = signal;
        inputs.forEach((port, file) -> files.put(port, NumberFile.read(file).values()));
    }

    /** That many calls; for 0, as many as use up the files, or else a default. A file that runs out starts again. */
    public List<PortValues> calls(int count) {
        GeneratedCases shapes = new GeneratedCases(design, Map.of(), signal.seed(), MAX_CALLS);
        List<String> names = List.copyOf(PortValues.inputsOf(design.signature()).keySet());
        List<PortValues> calls = new ArrayList<>();
        while (count > 0 ? calls.size() < count : wantsMore(calls.size())) {
            PortValues call = PortValues.of(design.signature(), shapes.get(calls.size()));
            for (int i = 0; i < names.size(); i++) {
                fill(
                        plans.apply(names.get(i)),
                        call.ports().get(i),
                        i < design.signature().arguments().size());
            }
            calls.add(call);
        }
        return calls;
    }

    private boolean wantsMore(int made) {
        if (files.isEmpty()) {
            return made < DEFAULT_CALLS;
        }
        if (made == DEFAULT_CALLS && !taken.keySet().containsAll(files.keySet())) {
            throw new BadInputException("--input names a port that takes no data; is it an output?");
        }
        return made < MAX_CALLS
                && files.entrySet().stream()
                        .anyMatch(file -> taken.getOrDefault(file.getKey(), 0L) < file.getValue().length);
    }

    private void fill(PortPlan plan, List<double[]> leaves, boolean isArgument) {
        String port = plan.name().replaceFirst("\\[.*", "");
        double[] file = files.get(port);
        if (file == null) {
            for (int i = 0; i < leaves.size(); i++) {
                draw(plan.leaves().get(i), leaves.get(i), isArgument);
            }
            return;
        }
        for (int word = 0; word < leaves.get(0).length; word++) {
            for (int i = 0; i < leaves.size(); i++) {
                if (!plan.leaves().get(i).leaf().sideChannel()) {
                    leaves.get(i)[word] = file[(int) ((taken.merge(port, 1L, Long::sum) - 1) % file.length)];
                }
            }
        }
    }

    /** Replaces the numbers of a leaf that carries a signal. A whole-numbered argument is a length or a mode. */
    private void draw(LeafPlan part, double[] numbers, boolean isArgument) {
        ScalarType type = part.leaf().type();
        Bound bound = part.bound();
        boolean real = type.isFloat() || type.kind() == ScalarType.Kind.FIXED;
        boolean samples = type.kind() == ScalarType.Kind.INTEGER
                && !isArgument
                && bound == null
                && part.choices().isEmpty();
        if (!part.leaf().sideChannel() && (real || samples)) {
            Signal source = bound == null
                    ? signal
                    : new Signal(
                            signal.distribution(),
                            valueOf(type, bound.min()),
                            valueOf(type, bound.max()),
                            signal.seed());
            source.fill(numbers, streams++);
            if (bound != null) {
                Arrays.setAll(numbers, i -> Math.max(source.low(), Math.min(source.high(), numbers[i])));
            }
        }
    }

    private static double valueOf(ScalarType type, BigInteger code) {
        return type.isFloat()
                ? type.realOf(code)
                : type.storage().fromBits(code).toDouble();
    }
}
