package org.hlscosim.cosim.sweep;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.hlscosim.cosim.glue.TopPort;
import org.hlscosim.cosim.subject.OwnSubject;
import org.hlscosim.cosim.subject.PortSurvey;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.golden.sweep.Grid;
import org.hlscosim.golden.sweep.PointResult;
import org.hlscosim.golden.sweep.PortData;
import org.hlscosim.golden.sweep.PortValues;
import org.hlscosim.golden.sweep.ReferenceRun;
import org.hlscosim.golden.sweep.Signal;
import org.hlscosim.golden.sweep.Study;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.real.Cost;

/** Builds a user's C++ at each point, and measures it against one run of the reference. */
public final class SourceStudy implements Study {
    private final SweptSources sources;
    private final Map<String, String> facts = new LinkedHashMap<>();
    private final String name;
    private final List<Long> arraySizes;
    private final String identity;
    private final ReferenceRun reference;

    /** Makes the data and runs the reference. {@code calls} of 0 leaves their number to the data. */
    public SourceStudy(SweptSources sources, Signal signal, int calls) {
        this.sources = sources;
        Map.Entry<Map<String, String>, OwnSubject> sample =
                sources.onSomePoint(values -> Map.entry(values, sources.kernelAt(values)));
        try (OwnSubject kernel = sample.getValue();
                OwnSubject other = sources.reference(kernel.top(), sample.getKey())) {
            name = kernel.kernel().name();
            arraySizes = arraySizes(kernel);
            ReferenceRun.requireAlike(
                    kernel.kernel().signature(), other.kernel().signature());
            requireSameSizes(arraySizes(other));
            PortSurvey survey = kernel.survey();
            Map<String, Path> inputs = sources.project().ports().inputs();
            List<PortValues> data = new PortData(kernel.kernel().design(), survey::plan, signal, inputs).calls(calls);
            reference = new ReferenceRun(other.csim(), other.kernel().signature(), data, outputsOf(kernel));
            StringJoiner origin = new StringJoiner("; ");
            inputs.forEach((port, file) -> origin.add(port + " from " + file));
            facts.put(
                    "data",
                    data.size() + " calls, " + reference.results() + " results; "
                            + origin.add((inputs.isEmpty() ? "" : "other inputs ") + signal));
            facts.put("reference", describe(other));
            facts.put("headers", kernel.csim().provenance().getOrDefault("headers", ""));
            identity = List.of(
                            reference.digest(),
                            kernel.csim().provenance(),
                            kernel.project(),
                            kernel.tokens().hashCode())
                    .toString();
        }
    }

    private static Set<Integer> outputsOf(OwnSubject kernel) {
        return kernel.ports().stream()
                .filter(port -> port.isMemory()
                        && kernel.survey().direction(port, port.name()).equals("out"))
                .map(port -> kernel.kernel().signature().memories().positionOf(port.name()))
                .collect(Collectors.toSet());
    }

    private String describe(OwnSubject other) {
        StringBuilder text =
                new StringBuilder(other.project().sources().get(0).file().toString());
        other.project().macros().forEach((key, value) -> text.append(" " + key + "=" + value));
        Set<String> types = reference.resultTypes();
        return text + ", with results in " + String.join(", ", types)
                + (Set.of("double").containsAll(types) ? "" : "; errors finer than that do not show");
    }

    private static List<Long> arraySizes(OwnSubject subject) {
        return subject.ports().stream()
                .filter(TopPort::isMemory)
                .map(TopPort::declaredCount)
                .toList();
    }

    /** A pointer declares no size, and goes with any. */
    private void requireSameSizes(List<Long> sizes) {
        for (int i = 0; i < Math.min(sizes.size(), arraySizes.size()); i++) {
            if (sizes.get(i) != 0 && arraySizes.get(i) != 0 && !sizes.get(i).equals(arraySizes.get(i))) {
                throw new BadInputException("an array of " + arraySizes.get(i) + " elements has " + sizes.get(i)
                        + " in another build, but the reference and every point must take the same data");
            }
        }
    }

    @Override
    public String kernelName() {
        return name;
    }

    @Override
    public Grid grid() {
        return sources.grid();
    }

    @Override
    public Map<String, String> facts() {
        return facts;
    }

    @Override
    public String identity() {
        return identity;
    }

    @Override
    public List<String> flags(Map<String, String> values) {
        return sources.flags(values);
    }

    @Override
    public PointResult.Measured measure(Map<String, String> values) {
        try {
            return buildAndScore(values);
        } catch (BadInputException first) {
            // A worker that was killed says nothing of the point, which a resumed run would never try again.
            return buildAndScore(values);
        }
    }

    private PointResult.Measured buildAndScore(Map<String, String> values) {
        try (OwnSubject kernel = build(values)) {
            requireSameSizes(arraySizes(kernel));
            ReferenceRun.Score score =
                    reference.score(kernel.csim(), kernel.kernel().signature());
            List<String> swept = values.keySet().stream()
                    .filter(grid()::varies)
                    .map(values::get)
                    .toList();
            long unknown = PointResult.UNKNOWN;
            return new PointResult.Measured(
                    score.accuracy(),
                    score.inputClips(),
                    unknown,
                    unknown,
                    false,
                    unknown,
                    unknown,
                    new Cost(score.portBits() + DeclaredBits.of(kernel.tokens(), swept), unknown));
        }
    }

    /** A point that does not compile is illegal, for the compiler's first error. */
    private OwnSubject build(Map<String, String> values) {
        try {
            return sources.kernelAt(values);
        } catch (BadInputException failure) {
            if (FileProblem.isBehind(failure)) {
                throw failure;
            }
            String message = String.valueOf(failure.getMessage());
            throw new BadInputException(
                    message.lines()
                            .filter(line -> line.contains("error: "))
                            .findFirst()
                            .map(line -> "it does not compile: "
                                    + line.substring(line.indexOf("error: ") + "error: ".length()))
                            .orElse(message),
                    failure);
        }
    }
}
