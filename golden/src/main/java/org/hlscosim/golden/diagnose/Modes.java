package org.hlscosim.golden.diagnose;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.hlscosim.golden.typed.Inputs;
import org.hlscosim.model.Design;
import org.hlscosim.model.Operand;
import org.hlscosim.model.port.ScalarType;

/**
 * Tells which integer arguments are modes or shifts, though no range says so. Experiments must leave those alone: halving
 * a mode ends its faults as surely as halving the data ends an overflow.
 */
final class Modes {
    private static final int WIDEST_CONTROL = 6;
    private static final int MOST_VALUES = 3;
    private static final int LARGEST_MODE_BITS = 9;

    private Modes() {}

    /** The paths of those that are narrow, or have a few small values wherever the kernel fails. Never all operands. */
    static Set<String> of(Design design, Evidence evidence) {
        Map<Operand, Set<BigInteger>> values = new HashMap<>();
        for (Sample sample : evidence.failing()) {
            Inputs.argumentsOf(design, sample.call())
                    .forEach((operand, code) -> values.computeIfAbsent(operand, any -> new HashSet<>())
                            .add(code));
        }
        Set<String> modes = values.entrySet().stream()
                .filter(entry -> isMode(entry.getKey().type(), entry.getValue()))
                .map(entry -> entry.getKey().path())
                .collect(Collectors.toSet());
        boolean leavesData = evidence.failing().stream()
                .flatMap(sample -> Inputs.operandsOf(design, sample.call()).stream())
                .anyMatch(operand -> !modes.contains(operand.path()));
        return leavesData ? modes : Set.of();
    }

    private static boolean isMode(ScalarType type, Set<BigInteger> values) {
        int smallBits = Math.min(LARGEST_MODE_BITS, type.bits() - 2);
        return type.kind() == ScalarType.Kind.INTEGER
                && ((type.bits() <= WIDEST_CONTROL && !type.storage().signed())
                        || (values.size() <= MOST_VALUES
                                && values.stream().allMatch(code -> code.bitLength() <= smallBits)));
    }
}
