package org.hlscosim.cosim.report;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.hlscosim.golden.check.Finding;
import org.hlscosim.golden.typed.Inputs;
import org.hlscosim.model.Design;
import org.hlscosim.model.Operand;
import org.hlscosim.model.port.PortLayout;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Outcome;

/** The inputs of a shrunk finding that are not zero, if they are few enough to work through by hand. */
final class ShownInputs {
    private static final int MOST_NUMBERS = 12;
    private static final int MOST_CALLS = 12;

    private ShownInputs() {}

    /** A line for each call that has any. The failed call's arguments are left to the caller. */
    static List<String> of(Design design, Finding finding) {
        List<Case> calls = finding.vectors();
        if (finding.shrunkTo().isEmpty()
                || calls.size() > MOST_CALLS
                || !(finding.failedCase().recorded() instanceof Outcome.Completed)) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        int shown = 0;
        for (int i = 0; i < calls.size(); i++) {
            List<String> numbers = nonZero(design, calls.get(i));
            shown += numbers.size();
            String text = String.join(" ", numbers);
            if (i < calls.size() - 1) {
                lines.add(("after call " + (i + 1) + ": " + calls.get(i).arguments() + " " + text).strip());
            } else if (!numbers.isEmpty()) {
                lines.add("inputs: " + text + "; any other is 0");
            }
        }
        return shown > MOST_NUMBERS ? List.of() : lines;
    }

    private static List<String> nonZero(Design design, Case call) {
        Inputs inputs = new Inputs(design.signature(), call);
        List<String> numbers = new ArrayList<>();
        for (Operand operand : Inputs.operandsOf(design, call)) {
            int count = design.signature().arguments().has(operand.port())
                    ? 0
                    : operand.places().size();
            for (int i = 0; i < count && numbers.size() <= MOST_NUMBERS; i++) {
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
