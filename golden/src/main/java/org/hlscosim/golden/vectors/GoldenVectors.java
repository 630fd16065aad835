package org.hlscosim.golden.vectors;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.hlscosim.golden.batch.CaseSource;
import org.hlscosim.golden.batch.OrderedBatches;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;

/** Turns cases into vectors by running them on the expected side. */
public final class GoldenVectors {
    /** Takes vectors in order. */
    @FunctionalInterface
    public interface Sink {
        void write(Case vector) throws IOException;
    }

    private GoldenVectors() {}

    /** Gives {@code sink} each case with its outcome. A case on which {@code expected} fails is bad input. */
    public static void produce(CaseSource cases, Implementation expected, int threads, Sink sink) throws IOException {
        try {
            OrderedBatches.run(cases, threads, batch -> withOutcomes(batch, expected), vectors -> {
                try {
                    for (Case vector : vectors) {
                        sink.write(vector);
                    }
                    return true;
                } catch (IOException failure) {
                    throw new UncheckedIOException(failure);
                }
            });
        } catch (UncheckedIOException wrapper) {
            throw wrapper.getCause();
        }
    }

    private static List<Case> withOutcomes(List<Case> batch, Implementation expected) {
        List<Outcome> outcomes = expected.run(batch);
        List<Case> vectors = new ArrayList<>(batch.size());
        for (int i = 0; i < outcomes.size(); i++) {
            Outcome outcome = outcomes.get(i);
            if (outcome instanceof Outcome.Stopped || outcome instanceof Outcome.Asserted) {
                throw new BadInputException(
                        "no vector for case " + Names.quote(batch.get(i).name()) + " ("
                                + batch.get(i).arguments() + "): " + expected.name() + " " + outcome.describe());
            }
            vectors.add(batch.get(i).withRecorded(outcome));
        }
        return vectors;
    }
}
