package org.hlscosim.cosim.report;

import java.util.List;
import java.util.Map;
import org.hlscosim.golden.check.CheckResult;
import org.hlscosim.model.ConfiguredKernel;

/**
 * One cross-check, with all that a reader needs to trust or repeat it.
 *
 * @param cases where the cases came from, as in {@code seed 1} or a file's name
 * @param provenance what the checked side was made from, by label
 * @param again for each finding, a shell command that fails in the same way
 */
public record RunReport(
        ConfiguredKernel kernel,
        String cases,
        String expectedSide,
        String actualSide,
        Map<String, String> provenance,
        CheckResult result,
        List<String> again) {}
