package org.hlscosim.golden.check;

import java.util.ArrayList;
import java.util.List;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Cause;
import org.hlscosim.model.run.Outcome;
import org.jspecify.annotations.Nullable;

/** Routes the cases of one batch to the sides that must run them, and judges each. */
final class BatchCheck {
    /** What became of one case. {@code vectors} is filled only for a failure. */
    record Judgement(Tally tally, @Nullable Difference difference, List<Case> vectors, String skipReason) {}

    private final Sides sides;
    private final Comparison comparison;
    private final List<Case> cases;
    private final @Nullable OutcomeStream expected;
    private final OutcomeStream actual;
    private final @Nullable OutcomeStream referee;
    private final int[] actualTickets;
    private final int[] refereeTickets;

    BatchCheck(Sides sides, Comparison comparison, List<Case> cases) {
        this.sides = sides;
        this.comparison = comparison;
        this.cases = cases;
        expected = sides.expected() == null ? null : new OutcomeStream(sides.expected());
        actual = new OutcomeStream(sides.actual());
        referee = sides.referee() == null ? null : new OutcomeStream(sides.referee());
        actualTickets = new int[cases.size()];
        refereeTickets = new int[cases.size()];
    }

    /** A judgement for each case, ending early at a timeout or with the {@code maxFindings}th failure. */
    List<Judgement> judge(int maxFindings) {
        route();
        List<Judgement> judgements = new ArrayList<>(cases.size());
        int findings = 0;
        boolean sequenceBroken = false;
        for (int i = 0; i < cases.size() && findings < maxFindings; i++) {
            sequenceBroken &= cases.get(i).continues();
            Judgement judgement = sequenceBroken ? skipped("it continues a case that failed") : judgeCase(i);
            judgements.add(judgement);
            if (judgement.difference() != null) {
                sequenceBroken = true;
                findings = judgement.difference().cause() == Cause.TIMEOUT ? maxFindings : findings + 1;
            }
        }
        return judgements;
    }

    private void route() {
        for (Case given : cases) {
            (expected == null ? actual : expected).offer(given, true);
        }
        if (expected == null) {
            return;
        }
        for (int i = 0; i < cases.size(); i++) {
            Case given = cases.get(i);
            Outcome wanted = expected.outcome(i);
            if (wanted instanceof Outcome.Stopped stopped && stopped.cause() == Cause.TIMEOUT) {
                return;
            }
            // Only a recording can pair an outcome with arguments that no C++ type could carry.
            boolean passable = given.recorded() == null
                    || sides.actual() instanceof GoldenImplementation
                    || given.arguments().inRange();
            boolean refused = wanted instanceof Outcome.Refused;
            actualTickets[i] = actual.offer(given, sides.actualMustRun(wanted) && passable);
            refereeTickets[i] = referee == null ? -1 : referee.offer(given, refused || !passable);
        }
    }

    private Judgement judgeCase(int i) {
        Case given = cases.get(i);
        if (expected == null) {
            Outcome got = actual.outcome(i);
            return judged(
                    i,
                    Tally.SURVIVED,
                    got instanceof Outcome.Completed
                            ? null
                            : Comparison.incomplete(got, sides.actual().name()));
        }
        Outcome wanted = expected.outcome(i);
        if (wanted instanceof Outcome.Stopped || wanted instanceof Outcome.Asserted) {
            Cause cause = wanted instanceof Outcome.Stopped stopped ? stopped.cause() : Cause.ASSERT;
            String explanation = "The expected side failed: " + sides.expectedName() + " " + wanted.describe()
                    + ". If the call is illegal, confine it with --arg or --depth";
            return new Judgement(Tally.SKIPPED, new Difference(cause, explanation), List.of(given), explanation);
        }
        if (referee != null && refereeTickets[i] >= 0) {
            Difference difference = comparison.compare(given, wanted, referee.outcome(refereeTickets[i]), "golden");
            if (difference != null || actualTickets[i] < 0) {
                return judged(i, Tally.GOLDEN_ONLY, difference);
            }
        }
        if (actualTickets[i] < 0) {
            return wanted instanceof Outcome.Refused
                    ? skipped(sides.expectedName() + " " + wanted.describe())
                    : judged(
                            i,
                            Tally.SKIPPED,
                            new Difference(
                                    Cause.UNKNOWN, "The call should complete, but an argument is outside its range"));
        }
        Outcome got = actual.outcome(actualTickets[i]);
        return judged(
                i,
                tally(wanted, got),
                comparison.compare(given, wanted, got, sides.actual().name()));
    }

    private static Tally tally(Outcome wanted, Outcome got) {
        if (!(wanted instanceof Outcome.Completed expectedCall)) {
            return Tally.REJECTED;
        }
        boolean counted = !expectedCall.bus().isEmpty();
        boolean traced = got instanceof Outcome.Completed actualCall
                && actualCall.bus().keySet().containsAll(expectedCall.bus().keySet());
        return new Tally(1, counted && traced ? 1 : 0, counted && !traced ? 1 : 0, 0, 0, 0, 0);
    }

    private Judgement judged(int last, Tally tally, @Nullable Difference difference) {
        if (difference == null) {
            return new Judgement(tally, null, List.of(), "");
        }
        int first = last;
        while (first > 0 && cases.get(first).continues()) {
            first--;
        }
        List<Case> vectors = new ArrayList<>();
        for (int i = first; i <= last; i++) {
            vectors.add(cases.get(i)
                    .withRecorded(expected == null ? comparison.unchanged(cases.get(i)) : expected.outcome(i)));
        }
        return new Judgement(tally, difference, vectors, "");
    }

    private static Judgement skipped(String reason) {
        return new Judgement(Tally.SKIPPED, null, List.of(), reason);
    }
}
