package org.hlscosim.model.port;

import java.util.List;

/**
 * What the words of a memory or a stream are, where each is one element of a C++ type.
 *
 * @param innerExtents an array's extents after the first, so {@code [4]} for {@code T x[37][4]}
 */
public record PortLayout(ScalarType element, List<Integer> innerExtents) {
    /** A word's subscripts, as in {@code [9][2]}. */
    public String subscripts(int word) {
        StringBuilder text = new StringBuilder();
        int rest = word;
        for (int i = innerExtents.size() - 1; i >= 0; i--) {
            text.insert(0, "[" + rest % innerExtents.get(i) + "]");
            rest /= innerExtents.get(i);
        }
        return "[" + rest + "]" + text;
    }
}
