package org.hlscosim.model;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;

/** What a kernel can tell about a call from its arguments alone, such as how the work is shared out. */
public interface CallFacts {
    /** The arguments that the facts depend on. */
    List<String> arguments();

    /** The facts, given a code within its range for each of {@link #arguments()}. */
    Table about(Map<String, BigInteger> codes);

    /**
     * Figures under a title.
     *
     * @param columns names in snake case, which also serve as JSON keys
     */
    record Table(String title, List<String> columns, List<List<Long>> rows) {}
}
