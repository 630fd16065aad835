package org.hlscosim.golden.typed;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.port.Leaf;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;

/**
 * Outputs that are left uncompared. A kernel's glue gives zeros for them, so any other side must too.
 *
 * @param paths ports and fields, as in {@code out.keep}
 */
public record IgnoredOutputs(Signature signature, List<String> paths) {
    /** Whether that leaves nothing to compare. */
    public boolean coverEverything() {
        return TypedOutput.allOf(signature).stream()
                .allMatch(output -> output.type().leaves().stream().allMatch(leaf -> covers(output, leaf)));
    }

    /** The outcome with zeros in their place. */
    public Outcome blanked(Outcome outcome) {
        if (paths.isEmpty() || !(outcome instanceof Outcome.Completed completed)) {
            return outcome;
        }
        List<MemoryImage> images = new ArrayList<>();
        for (TypedOutput output : TypedOutput.allOf(signature)) {
            MemoryImage image = output.after(completed).copy();
            for (Leaf leaf : output.type().leaves()) {
                int words = covers(output, leaf) ? image.words() : 0;
                for (int word = 0; word < words; word++) {
                    leaf.store(image, word, BigInteger.ZERO);
                }
            }
            images.add(image);
        }
        return TypedOutput.outcome(signature, images, null);
    }

    /** A side whose outcomes are blanked. */
    public Implementation around(Implementation side) {
        return paths.isEmpty() ? side : new Blanked(this, side);
    }

    private boolean covers(TypedOutput output, Leaf leaf) {
        String port = output.port().name();
        String path =
                (output.port() instanceof Port.Stream ? port.replaceFirst("(\\[\\d+])+$", "") : port) + leaf.path();
        return paths.stream()
                .anyMatch(name -> path.equals(name) || path.startsWith(name + ".") || path.startsWith(name + "["));
    }

    private record Blanked(IgnoredOutputs ignored, Implementation side) implements Implementation {
        @Override
        public String name() {
            return side.name();
        }

        @Override
        public List<Outcome> run(List<Case> cases) {
            return side.run(cases).stream().map(ignored::blanked).toList();
        }

        @Override
        public void close() {
            side.close();
        }
    }
}
