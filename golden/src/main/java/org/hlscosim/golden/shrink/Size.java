package org.hlscosim.golden.shrink;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.run.Case;

/** How much there is to read in a sequence of calls. */
public record Size(long calls, long words, long nonZeroWords) {
    public static Size of(List<Case> cases) {
        long words = 0;
        long nonZero = 0;
        for (Case call : cases) {
            for (MemoryImage image : Stream.concat(call.memories().stream(), call.streams().stream())
                    .toList()) {
                words += image.words();
                nonZero += IntStream.range(0, image.words())
                        .filter(word -> image.word(word).signum() != 0)
                        .count();
            }
        }
        return new Size(cases.size(), words, nonZero);
    }

    /** As in {@code 1 call of 4, 2 non-zero words of 64}; empty if nothing got smaller. */
    public String comparedWith(Size original) {
        List<String> parts = new ArrayList<>();
        if (calls < original.calls) {
            parts.add(calls + (calls == 1 ? " call of " : " calls of ") + original.calls);
        }
        if (words < original.words || nonZeroWords < original.nonZeroWords) {
            parts.add(
                    nonZeroWords + (nonZeroWords == 1 ? " non-zero word of " : " non-zero words of ") + original.words);
        }
        return String.join(", ", parts);
    }
}
