package org.hlscosim.cosim.sweep;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongConsumer;
import org.hlscosim.cosim.subject.Subject;
import org.hlscosim.cosim.subject.Subjects;
import org.hlscosim.golden.batch.Tasks;
import org.hlscosim.golden.check.CrossCheck;
import org.hlscosim.golden.check.Difference;
import org.hlscosim.golden.check.Finding;
import org.hlscosim.golden.check.Sides;
import org.hlscosim.golden.stimulus.GeneratedCases;
import org.hlscosim.golden.sweep.GoldenStudy;
import org.hlscosim.golden.sweep.Ranking;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.run.Call;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Outcome;
import org.jspecify.annotations.Nullable;

/** Checks that the C++ of a point gives the golden's bits: on the sweep's own data, and on generated cases. */
public record PointCheck(GoldenStudy study, Subjects subjects) {
    private static final int GENERATED_CASES = 100;

    /** A point at which the two differ, by its flags. */
    public record Failure(List<String> flags, Difference difference) {}

    /** The failures, in the order of the points. */
    public List<Failure> run(List<Ranking.Point> points, int threads, LongConsumer progress) {
        Map<Integer, Failure> failures = new TreeMap<>();
        AtomicInteger done = new AtomicInteger();
        Tasks.forEach(points.size(), threads, position -> {
            Map<String, String> values = study.grid().at(points.get(position).number());
            Difference difference = compare(study.configure(values));
            synchronized (failures) {
                if (difference != null) {
                    failures.put(position, new Failure(study.flags(values), difference));
                }
                progress.accept(done.incrementAndGet());
            }
        });
        return List.copyOf(failures.values());
    }

    private @Nullable Difference compare(ConfiguredKernel point) {
        try (Subject subject = subjects.builtIn(point, Map.of())) {
            Sides sides = Sides.verifying(point.design(), subject.csim());
            Case call = study.callOf(point);
            Outcome expected = Call.run(point.design().newGolden(), point.signature(), call);
            Difference onData = subject.comparison()
                    .compare(
                            call,
                            expected,
                            sides.actual().run(List.of(call)).get(0),
                            sides.actual().name());
            if (onData != null) {
                return onData;
            }
            List<Finding> findings = new CrossCheck(sides, subject.comparison(), 1, 1)
                    .run(
                            new GeneratedCases(point.design(), Map.of(), GeneratedCases.DEFAULT_SEED, GENERATED_CASES),
                            cases -> {})
                    .findings();
            return findings.isEmpty() ? null : findings.get(0).difference();
        }
    }
}
