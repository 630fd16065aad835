package org.hlscosim.golden.diagnose;

import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.golden.check.Cell;
import org.hlscosim.model.run.Cause;

/** A kernel that only moves bits, and has fetched them from the wrong address. */
final class MovedBits {
    /** How unlikely the matches must be to come about by chance, in bits. */
    private static final int SURPRISE_BITS = 48;

    private MovedBits() {}

    static Optional<Diagnosis> explain(Inquiry inquiry) {
        Evidence evidence = inquiry.evidence();
        if (!evidence.wrong().stream().allMatch(MovedBits::isWholeBytes)) {
            return Optional.empty();
        }
        double surprise = 0;
        for (Sample sample : evidence.failing()) {
            List<MemoryImage> memories = sample.call().memories();
            double placeBits = Math.log((double) sample.call().sizeInBytes()) / Math.log(2);
            Map<Integer, Set<Long>> byWidth = sample.cells().stream()
                    .filter(Cell::wrong)
                    .collect(Collectors.groupingBy(
                            Cell::width,
                            Collectors.mapping(cell -> cell.actual().longValue(), Collectors.toSet())));
            for (Map.Entry<Integer, Set<Long>> wrong : byWidth.entrySet()) {
                if (!areAllIn(memories, wrong.getKey(), wrong.getValue())) {
                    return Optional.empty();
                }
                surprise += Math.max(0, wrong.getKey() - placeBits)
                        * (double) wrong.getValue().stream()
                                .filter(bits -> Long.bitCount(bits) > 1)
                                .count();
            }
        }
        return Diagnosis.when(
                surprise >= SURPRISE_BITS,
                Cause.INDEXING,
                evidence.allWrong() + " are copies of what lay elsewhere in the memory");
    }

    private static boolean isWholeBytes(Cell cell) {
        return cell.site().field().type() == null
                && !cell.series().isEmpty()
                && cell.width() % Byte.SIZE == 0
                && cell.width() <= Long.SIZE;
    }

    private static boolean areAllIn(List<MemoryImage> memories, int width, Set<Long> values) {
        Set<Long> missing = new HashSet<>(values);
        for (MemoryImage memory : memories) {
            ByteBuffer bytes = memory.view(0, memory.words());
            long window = 0;
            while (bytes.hasRemaining() && !missing.isEmpty()) {
                window = (window >>> Byte.SIZE) | (Byte.toUnsignedLong(bytes.get()) << (width - Byte.SIZE));
                missing.remove(window);
            }
        }
        return missing.isEmpty();
    }
}
