package org.hlscosim.golden.diagnose;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.golden.check.Cell;
import org.hlscosim.golden.typed.Inputs;
import org.hlscosim.model.Operand;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Cause;

/** Reads of the wrong elements, in no order that has a name. */
final class WrongReads {
    private static final int STEADY_RUNS = 8;
    private static final int LONG_SERIES = 32;
    /** A float sum that cancels is off by many of its own last places, merely for being added up in another order. */
    private static final double GROSS_ULPS = 1 << 20;

    private WrongReads() {}

    /** Reading the wrong element does no harm where all elements are alike, but a fault of arithmetic still does. */
    static Optional<Diagnosis> explain(Inquiry inquiry) {
        Probes calm = inquiry.calm();
        Evidence onRandom = calm.run();
        if (onRandom.worst() < (onRandom.isAllFixedPoint() ? inquiry.grossError() : GROSS_ULPS)
                || 3 * onRandom.failing().size() < onRandom.sequences().size()
                || inquiry.isAboutCounts()) {
            return Optional.empty();
        }
        Map<String, Predicate<Operand>> choices = new LinkedHashMap<>();
        inquiry.operands()
                .forEach(first ->
                        choices.put(first.name(), operand -> operand.name().equals(first.name())));
        choices.put("each input", operand -> true);
        for (Map.Entry<String, Predicate<Operand>> choice : choices.entrySet()) {
            if (alike(inquiry, inquiry.varied(), choice.getValue())
                    .run()
                    .isCleanIn(inquiry.evidence().wrongSeries())) {
                return Optional.of(new Diagnosis(
                        Cause.INDEXING,
                        "The kernel reads wrong elements: every value is right when all those of " + choice.getKey()
                                + " are alike"));
            }
        }
        return Diagnosis.when(
                settlesRight(inquiry),
                Cause.INDEXING,
                "The kernel takes its inputs in the wrong order or at the wrong time: on a steady input it settles at the right value");
    }

    /** Gives each chosen operand one value throughout a sequence. A memory without a layout gets it everywhere. */
    private static Probes alike(Inquiry inquiry, Probes calls, Predicate<Operand> chosen) {
        Signature signature = inquiry.trials().design().signature();
        return calls.changedBySequence(() -> {
            Map<String, BigInteger> values = new HashMap<>();
            return (operands, inputs) -> {
                List<Operand> shared = operands.stream()
                        .filter(operand -> isInRawMemory(signature, operand))
                        .toList();
                for (Operand operand : operands.stream().filter(chosen).toList()) {
                    String key = operand.name() + operand.type().spelling();
                    BigInteger code = values.computeIfAbsent(key, any -> inputs.get(operand, 0));
                    IntStream.range(0, operand.places().size()).forEach(i -> inputs.set(operand, i, code));
                }
                if (!shared.isEmpty() && shared.stream().allMatch(chosen)) {
                    tile(inputs, shared);
                }
            };
        });
    }

    private static void tile(Inputs inputs, List<Operand> operands) {
        int period = operands.stream()
                .flatMap(operand -> Stream.concat(
                        Stream.of(operand.type().bits()),
                        operand.places().stream().limit(2).map(Operand.Place::lowBit)))
                .map(BigInteger::valueOf)
                .reduce(BigInteger.ZERO, BigInteger::gcd)
                .intValue();
        BigInteger code = inputs.get(operands.get(0), 0);
        MemoryImage memory = inputs.image(operands.get(0).port());
        for (int word = 0; word < memory.words(); word++) {
            for (int bit = 0; bit + period <= memory.wordBits(); bit += period) {
                memory.setWideBits(word, bit, period, code);
            }
        }
    }

    /** A filter whose taps or delays are out of order has the right gain once its delay line has filled. */
    private static boolean settlesRight(Inquiry inquiry) {
        List<Case> longest = inquiry.evidence().sequences().stream()
                .max(Comparator.comparingInt(samples -> samples.stream()
                        .mapToInt(sample -> sample.cells().size())
                        .sum()))
                .orElseThrow()
                .stream()
                .map(Sample::call)
                .toList();
        Probes calm = inquiry.probes(Collections.nCopies(STEADY_RUNS, longest))
                .edited(inquiry::anyValue)
                .edited(Edit.smaller(2));
        Set<String> series = inquiry.evidence().wrongSeries();
        return inquiry.evidence().isAllFixedPoint()
                && !hasOperandsInRawMemory(inquiry)
                && inquiry.onZeros().isClean()
                && lastQuarter(calm.run()).worst() >= inquiry.grossError()
                && lastQuarter(alike(inquiry, calm, operand -> true).run()).isCleanIn(series);
    }

    /** There, the order of the words says nothing about time. */
    private static boolean hasOperandsInRawMemory(Inquiry inquiry) {
        return inquiry.failing()
                .operands()
                .anyMatch(operand -> isInRawMemory(inquiry.trials().design().signature(), operand));
    }

    private static boolean isInRawMemory(Signature signature, Operand operand) {
        return signature.memories().has(operand.port()) && !signature.layouts().containsKey(operand.port());
    }

    private static Evidence lastQuarter(Evidence evidence) {
        List<List<Sample>> ends = new ArrayList<>();
        for (List<Sample> samples : evidence.sequences()) {
            List<Cell> cells =
                    samples.stream().flatMap(sample -> sample.cells().stream()).toList();
            if (cells.size() >= LONG_SERIES) {
                ends.add(
                        List.of(new Sample(samples.get(0).trial(), cells.subList(3 * cells.size() / 4, cells.size()))));
            }
        }
        return new Evidence(ends);
    }
}
