package org.hlscosim.cosim.report;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.hlscosim.golden.check.Finding;
import org.hlscosim.golden.typed.Inputs;
import org.hlscosim.model.Design;
import org.hlscosim.model.Operand;
import org.hlscosim.model.port.PortLayout;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Outcome;

/** The inputs of a finding. Those that are not zero are listed if they are few enough to work through by hand. */
final class ShownInputs {
    private static final int MOST_NUMBERS = 12;
    private static final int MOST_CALLS = 12;
    private static final int MOST_BYTES = 1 << 20;

    private ShownInputs() {}

    /** The earlier calls, then the arguments, then the data. */
    static List<String> of(Design design, Finding finding) {
        List<String> lines = new ArrayList<>(earlierCalls(design, finding));
        if (!finding.failedCase().arguments().values().isEmpty()) {
            lines.add(finding.failedCase().arguments().toString());
        }
        List<String> numbers = areFew(design, finding) ? nonZero(design, finding.failedCase()) : List.of();
        if (!numbers.isEmpty()) {
            lines.add("inputs: " + String.join(" ", numbers) + "; any other is 0");
        }
        return lines;
    }

    /** The calls whose statics a finding needs. */
    static List<String> earlierCalls(Design design, Finding finding) {
        List<Case> calls = finding.vectors();
        int earlier = calls.size() - 1;
        if (earlier > 0 && !areFew(design, finding)) {
            return List.of("after " + earlier + (earlier == 1 ? " earlier call" : " earlier calls"));
        }
        return IntStream.range(0, earlier)
                .mapToObj(i -> "after call " + (i + 1) + ": "
                        + (calls.get(i).arguments() + " " + String.join(" ", nonZero(design, calls.get(i)))).strip())
                .toList();
    }

    private static boolean areFew(Design design, Finding finding) {
        List<Case> calls = finding.vectors();
        return calls.size() <= MOST_CALLS
                && calls.stream()
                        .allMatch(call -> call.recorded() instanceof Outcome.Completed
                                && call.arguments().inRange()
                                && Inputs.weight(design, call) <= MOST_BYTES)
                && calls.stream().mapToInt(call -> nonZero(design, call).size()).sum() <= MOST_NUMBERS;
    }

    private static List<String> nonZero(Design design, Case call) {
        Inputs inputs = new Inputs(design.signature(), call);
        List<String> numbers = new ArrayList<>();
        for (Operand operand : Inputs.dataOf(design, call)) {
            for (int i = 0; i < operand.places().size() && numbers.size() <= MOST_NUMBERS; i++) {
                BigInteger code = inputs.get(operand, i);
                if (code.signum() != 0) {
                    numbers.add(operand.name() + subscripts(design, operand, i) + operand.part() + "="
                            + spell(operand.type(), code));
                }
            }
        }
        return numbers;
    }

    private static String subscripts(Design design, Operand operand, int index) {
        PortLayout layout = design.signature().layouts().get(operand.port());
        return (layout == null ? new PortLayout(operand.type(), List.of(operand.columns())) : layout).subscripts(index);
    }

    private static String spell(ScalarType type, BigInteger code) {
        return type.isFloat()
                ? Double.toString(type.realOf(code))
                : type.storage().fromBits(code).toDecimal();
    }
}
