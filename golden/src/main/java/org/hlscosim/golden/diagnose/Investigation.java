package org.hlscosim.golden.diagnose;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hlscosim.golden.batch.CaseSource;
import org.hlscosim.golden.check.Cell;
import org.hlscosim.golden.check.CheckResult;
import org.hlscosim.golden.check.Difference;
import org.hlscosim.golden.check.Finding;
import org.hlscosim.golden.check.Trial;
import org.hlscosim.golden.check.Trials;
import org.hlscosim.golden.check.WrongValue;
import org.hlscosim.golden.shrink.Shrinker;
import org.hlscosim.golden.shrink.Size;
import org.hlscosim.golden.stimulus.GeneratedCases;
import org.hlscosim.model.Design;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Cause;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;
import org.jspecify.annotations.Nullable;

/** Looks into the findings of a run: it shrinks each, and finds its cause. A run that passes never comes here. */
public final class Investigation {
    private static final int MOST_CALLS = 1024;
    private static final int FEW_CALLS = 200;
    private static final int MOST_VALUES = 40_000;
    private static final long MOST_BYTES = 16L << 20;

    /** Findings after these are left as they are. */
    private static final int MOST_SHRUNK = 8;

    /** What a stray index or an uninitialised variable can pass for. */
    private static final Set<Cause> DOUBTFUL =
            EnumSet.of(Cause.UNKNOWN, Cause.ROUNDING, Cause.INDEXING, Cause.UNINITIALISED, Cause.CRASH);

    private final Trials trials;
    private final @Nullable Trials experiments;
    private final @Nullable CaseSource moreCases;
    private final boolean shrinks;
    private @Nullable Implementation secondBuild;

    private Investigation(
            Trials trials, @Nullable Trials experiments, @Nullable CaseSource moreCases, boolean shrinks) {
        this.trials = trials;
        this.experiments = experiments;
        this.moreCases = moreCases;
        this.shrinks = shrinks;
    }

    /** For a run of generated cases between the sides of {@code trials}. */
    public static Investigation ofGenerated(Trials trials) {
        return new Investigation(trials, trials, null, true);
    }

    /**
     * For a run of recorded cases, which are not shrunk. One or two of them would fit many a cause, so generated cases
     * are added to a few.
     *
     * @param experiments has an expected side that can answer calls which it has not met; null if there is none
     */
    public static Investigation ofRecorded(Trials trials, @Nullable Trials experiments) {
        CaseSource more = experiments == null
                ? null
                : new GeneratedCases(trials.design(), trials.bounds(), GeneratedCases.DEFAULT_SEED, MOST_CALLS);
        return new Investigation(trials, experiments, more, false);
    }

    /** The result with each finding shrunk and explained. {@code cases} gives the run's cases once more. */
    public CheckResult explain(CheckResult result, CaseSource cases) {
        List<Finding> findings = result.findings();
        List<List<Trial>> originals = findings.stream().map(this::repeat).toList();
        List<List<Trial>> shrunk = new ArrayList<>();
        Trials shrinking = trials.between(trials.sides());
        for (List<Trial> original : originals) {
            shrunk.add(
                    shrinks && !original.isEmpty() && shrunk.size() < MOST_SHRUNK
                            ? Shrinker.shrink(shrinking, original)
                            : original);
        }
        List<List<Trial>> wrongValues = Stream.concat(originals.stream(), shrunk.stream())
                .filter(Investigation::endsInWrongValues)
                .distinct()
                .toList();
        try {
            Optional<Diagnosis> shared = wrongValues.isEmpty() ? Optional.empty() : diagnose(wrongValues, cases);
            List<Finding> explained = new ArrayList<>();
            for (int i = 0; i < findings.size(); i++) {
                explained.add(
                        originals.get(i).isEmpty()
                                ? findings.get(i)
                                : explained(findings.get(i), originals.get(i), shrunk.get(i), shared));
            }
            return new CheckResult(result.tally(), explained, result.firstSkip(), result.checksSuffice());
        } finally {
            if (secondBuild != null) {
                secondBuild.close();
            }
        }
    }

    /** The finding's calls on both sides; empty if that would cost another timeout, or does not fail as the run did. */
    private List<Trial> repeat(Finding finding) {
        Cause cause = finding.difference().cause();
        if (cause == Cause.TIMEOUT
                || finding.failedCase().recorded() == null
                || !finding.failedCase().arguments().inRange()) {
            return List.of();
        }
        List<Trial> run = trials.run(List.of(finding.vectors())).get(0);
        Difference again = run.size() == finding.vectors().size() ? last(run).difference() : null;
        return again != null && again.cause() == cause ? run : List.of();
    }

    private static Trial last(List<Trial> run) {
        return run.get(run.size() - 1);
    }

    private static boolean endsInWrongValues(List<Trial> run) {
        return !run.isEmpty() && Evidence.hasWrongValues(last(run));
    }

    private Optional<Diagnosis> diagnose(List<List<Trial>> found, CaseSource cases) {
        List<List<Sample>> sequences = gather(trials, cases);
        if (experiments != null
                && moreCases != null
                && sequences.stream().mapToInt(List::size).sum() < FEW_CALLS) {
            sequences.addAll(gather(experiments, moreCases));
        }
        sequences.addAll(Evidence.of(found, trials.comparison()).sequences());
        Evidence all = new Evidence(sequences);
        Design design = trials.design();
        if (all.wrong().isEmpty()) {
            return Optional.empty();
        }
        Optional<Diagnosis> exact = RetypedGoldens.explain(design, all);
        if (exact.isPresent()) {
            return exact;
        }
        Evidence apart = new Evidence(all.sequences().stream()
                .filter(samples -> design.elements().stream()
                        .noneMatch(
                                elements -> samples.stream().map(Sample::call).anyMatch(elements::overwritesOperands)))
                .toList());
        Evidence evidence = apart.wrong().isEmpty() ? all : apart;
        Diagnosis diagnosis =
                Rules.explain(new Inquiry(evidence, experiments == null ? trials : experiments, experiments != null));
        return Optional.of(
                DOUBTFUL.contains(diagnosis.cause()) || isAlwaysOneValue(evidence)
                        ? onSecondBuild(found.get(0)).orElse(diagnosis)
                        : diagnosis);
    }

    /** As an uninitialised variable gives, whichever calls leave it so. */
    private static boolean isAlwaysOneValue(Evidence evidence) {
        return evidence.wrong().stream().map(Cell::actual).distinct().count() == 1;
    }

    /** As many of the cases as are quickly looked through. */
    private static List<List<Sample>> gather(Trials trials, CaseSource cases) {
        List<List<Sample>> sequences = new ArrayList<>();
        Trials gathering = trials.between(trials.sides());
        long calls = 0;
        long values = 0;
        long bytes = 0;
        while (calls < MOST_CALLS && values < MOST_VALUES && bytes < MOST_BYTES && !gathering.isSpent()) {
            Supplier<List<Case>> batch = cases.nextBatch();
            if (batch == null) {
                break;
            }
            List<List<Case>> grouped = new ArrayList<>();
            for (Case call : batch.get()) {
                if (!call.continues() || grouped.isEmpty()) {
                    grouped.add(new ArrayList<>());
                }
                grouped.get(grouped.size() - 1).add(call);
                calls++;
                bytes += call.sizeInBytes();
            }
            grouped.removeIf(sequence ->
                    sequence.stream().anyMatch(call -> !call.arguments().inRange()));
            for (List<Trial> run : gathering.run(grouped)) {
                if (values < MOST_VALUES) {
                    Evidence more = Evidence.of(List.of(run), trials.comparison());
                    sequences.addAll(more.sequences());
                    values += more.samples().stream()
                            .mapToLong(sample -> sample.cells().size())
                            .sum();
                }
            }
        }
        return sequences;
    }

    /** Whether a failing sequence goes wrong by an index outside one of the kernel's arrays, or an uninitialised variable. */
    private Optional<Diagnosis> onSecondBuild(List<Trial> run) {
        if (secondBuild == null) {
            secondBuild = trials.sides().actual().secondBuild().orElse(null);
        }
        return Optional.ofNullable(secondBuild).flatMap(second -> {
            List<Outcome> outcomes = second.run(run.stream().map(Trial::call).toList());
            Outcome outcome = outcomes.get(outcomes.size() - 1);
            if (outcome instanceof Outcome.Stopped stopped && stopped.cause() == Cause.OUT_OF_BOUNDS) {
                return Optional.of(
                        new Diagnosis(Cause.OUT_OF_BOUNDS, "The kernel " + stopped.message() + stopped.where()));
            }
            return Diagnosis.when(
                    outcome instanceof Outcome.Completed again
                            && last(run).actual() instanceof Outcome.Completed first
                            && !again.hasValuesOf(first),
                    Cause.UNINITIALISED,
                    "The kernel's outputs change with what its uninitialised variables start as");
        });
    }

    private Finding explained(Finding finding, List<Trial> original, List<Trial> shrunk, Optional<Diagnosis> shared) {
        Trial failed = last(shrunk);
        Difference difference = Objects.requireNonNull(failed.difference());
        Optional<Diagnosis> diagnosis = Evidence.hasWrongValues(failed)
                ? shared.filter(found -> found.cause() != Cause.UNKNOWN || difference.cause() == Cause.UNKNOWN)
                : DOUBTFUL.contains(difference.cause()) && failed.expected() instanceof Outcome.Completed
                        ? onSecondBuild(shrunk)
                        : Optional.empty();
        Diagnosis chosen = diagnosis.orElseGet(() -> new Diagnosis(
                difference.cause(),
                difference.explanation()
                        + (failed.actual() instanceof Outcome.Stopped stopped ? stopped.where() : "")));
        List<Case> vectors = shrunk.stream()
                .map(trial -> trial.asVector(trials.comparison()))
                .toList();
        return new Finding(
                finding.caseNumber(),
                vectors,
                new Difference(chosen.cause(), chosen.explanation(), difference.mismatches()),
                Size.of(vectors).comparedWith(Size.of(finding.vectors())),
                trials.comparison().cells(last(original)).stream()
                        .filter(Cell::wrong)
                        .limit(WrongValue.MOST_KEPT)
                        .map(Cell::toWrongValue)
                        .toList());
    }
}
