package org.hlscosim.cosim.sweep;

import java.util.List;
import java.util.Set;
import org.hlscosim.golden.sweep.Formula;

/** Estimates a kernel's inner storage from its source: each ap type that it spells out counts its width once. */
final class DeclaredBits {
    private static final Set<String> AP_TYPES = Set.of("ap_fixed", "ap_ufixed", "ap_int", "ap_uint");

    private DeclaredBits() {}

    /**
     * The bits in the preprocessed units. Where a width is no plain arithmetic, as in a template, the whole numbers among
     * {@code sweptValues} stand in for it.
     */
    static long of(List<List<String>> units, List<String> sweptValues) {
        long bits = 0;
        boolean hidden = false;
        for (List<String> tokens : units) {
            for (int i = 0; i + 1 < tokens.size(); i++) {
                if (AP_TYPES.contains(tokens.get(i)) && tokens.get(i + 1).equals("<")) {
                    String width = Formula.workOut(String.join(
                            "",
                            tokens.stream()
                                    .skip(i + 2L)
                                    .takeWhile(token -> !token.equals(",") && !token.equals(">"))
                                    .toList()));
                    bits += whole(width);
                    hidden |= whole(width) == 0;
                }
            }
        }
        return bits
                + (hidden ? sweptValues.stream().mapToLong(DeclaredBits::whole).sum() : 0);
    }

    private static long whole(String text) {
        return text.matches("\\d{1,9}") ? Long.parseLong(text) : 0;
    }
}
