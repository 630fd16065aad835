package org.hlscosim.golden.check;

import java.util.List;
import org.hlscosim.model.run.Cause;

/**
 * How two outcomes of a case differ.
 *
 * @param mismatches the first few, where there are values to show
 */
public record Difference(Cause cause, String explanation, List<Mismatch> mismatches) {
    Difference(Cause cause, String explanation) {
        this(cause, explanation, List.of());
    }
}
