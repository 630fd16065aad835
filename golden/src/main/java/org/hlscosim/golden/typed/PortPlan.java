package org.hlscosim.golden.typed;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.stimulus.Bound;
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

    /** This plan with the unbounded integers among the {@code chosen} paths confined to 1..{@code max}. */
    public PortPlan bounding(Predicate<String> chosen, int max) {
        List<LeafPlan> parts = new ArrayList<>();
        for (LeafPlan part : leaves) {
            ScalarType type = part.leaf().type();
            boolean applies = part.bound() == null
                    && part.choices().isEmpty()
                    && type.kind() == ScalarType.Kind.INTEGER
                    && type.max().signum() > 0
                    && chosen.test(name + part.leaf().path());
            parts.add(
                    applies
                            ? new LeafPlan(
                                    part.leaf(),
                                    new Bound(type, BigInteger.ONE, type.max().min(BigInteger.valueOf(max))),
                                    List.of())
                            : part);
        }
        return new PortPlan(name, parts, extent, userData);
    }
}
