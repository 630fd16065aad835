package org.hlscosim.golden.shrink;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.hlscosim.golden.typed.Inputs;
import org.hlscosim.golden.typed.TypedOutput;
import org.hlscosim.model.Design;
import org.hlscosim.model.Operand;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.Signature;

/** Zeroes as much of the calls' data as it can, and then takes bits out of the few numbers that are left. */
final class Data {
    private static final int NUMBERS_SIMPLIFIED = 16;

    /** Nobody reads a call that is still this large, whatever its data. */
    private static final int MOST_BYTES = 1 << 16;

    private final Shrinker shrinker;
    private final int index;

    private Data(Shrinker shrinker, int index) {
        this.shrinker = shrinker;
        this.index = index;
    }

    static void shrink(Shrinker shrinker) {
        for (int index = 0; index < shrinker.calls() && shrinker.hasEffortLeft(); index++) {
            if (shrinker.call(index).sizeInBytes() <= MOST_BYTES) {
                new Data(shrinker, index).shrinkCall();
            }
        }
    }

    private void shrinkCall() {
        Design design = shrinker.design();
        List<Operand> operands = shrinker.isLegal(index) ? Inputs.operandsOf(design, shrinker.call(index)) : List.of();
        wholeWords(design.signature()).forEach(this::zero);
        operands.forEach(this::zero);
        if (operands.stream().mapToInt(operand -> nonZero(operand).size()).sum() <= NUMBERS_SIMPLIFIED) {
            operands.forEach(operand -> nonZero(operand).forEach(number -> simplify(operand, number)));
        }
    }

    /** The words of each port whose elements have no known type, as if they were numbers. */
    private List<Operand> wholeWords(Signature signature) {
        List<Operand> ports = new ArrayList<>();
        for (TypedOutput output : TypedOutput.allOf(signature)) {
            String port = output.port().name();
            if (!(output.port() instanceof Port.Result) && !signature.layouts().containsKey(port)) {
                int words = output.before(shrinker.call(index)).words();
                ports.add(Inputs.operand(port, output.type().leaves().get(0), words, words));
            }
        }
        return ports;
    }

    private List<Integer> nonZero(Operand operand) {
        if (index >= shrinker.calls() || !shrinker.hasEffortLeft()) {
            return List.of();
        }
        Inputs inputs = new Inputs(shrinker.design().signature(), shrinker.call(index));
        return IntStream.range(0, operand.places().size())
                .filter(number -> inputs.get(operand, number).signum() != 0)
                .boxed()
                .toList();
    }

    private void zero(Operand operand) {
        zero(operand, nonZero(operand));
    }

    private void zero(Operand operand, List<Integer> numbers) {
        boolean done = numbers.isEmpty()
                || shrinker.tryChange(
                        index, inputs -> numbers.forEach(number -> inputs.set(operand, number, BigInteger.ZERO)));
        if (!done && numbers.size() > 1 && shrinker.hasEffortLeft()) {
            zero(operand, numbers.subList(numbers.size() / 2, numbers.size()));
            zero(operand, numbers.subList(0, numbers.size() / 2));
        }
    }

    /** Clears as many low bits as it can, which leaves a round number of the same size and sign. */
    private void simplify(Operand operand, int number) {
        int cleared = 0;
        for (int step = Integer.highestOneBit(operand.type().bits()); step > 0 && index < shrinker.calls(); step /= 2) {
            BigInteger code = new Inputs(shrinker.design().signature(), shrinker.call(index)).get(operand, number);
            int low = cleared + step;
            BigInteger round = code.shiftRight(low).shiftLeft(low);
            if (low < code.bitLength()
                    && (round.equals(code)
                            || shrinker.tryChange(index, inputs -> inputs.set(operand, number, round)))) {
                cleared = low;
            }
        }
    }
}
