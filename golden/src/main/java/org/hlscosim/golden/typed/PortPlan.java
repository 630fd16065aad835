package org.hlscosim.golden.typed;

import java.util.List;
import org.hlscosim.axi.MemoryImage;
import org.jspecify.annotations.Nullable;

/**
 * How an argument, a memory or a stream is filled.
 *
 * @param extent its elements; 1 for an argument and 0 for an output stream
 * @param userData elements that the first cases take in order, if any
 */
public record PortPlan(
        String name,
        List<LeafPlan> leaves,
        Extent extent,
        @Nullable MemoryImage userData) {
    public PortPlan withExtent(Extent other) {
        return new PortPlan(name, leaves, other, userData);
    }
}
