package org.hlscosim.model.stimulus;

import java.util.Optional;
import java.util.function.IntFunction;
import org.hlscosim.axi.MemoryImage;

/** Finds legal arguments around the user's pins and bounds, which can spoil any one proposal, by proposing again. */
public final class LegalLayouts {
    /** What a layout needs if no memory would make it legal. */
    public static final long ILLEGAL = Long.MAX_VALUE;

    private static final int ATTEMPTS = 100;

    /** A wide bound should not cost a gigabyte a case while smaller memories would do. */
    private static final long MODEST_BYTES = 1 << 22;

    private static final int REFUSED_CALL_WORDS = 8;

    /** The arguments that a stimulus has settled on a draft. */
    public interface Layout {
        /** The end of the last byte that the call touches, or {@link #ILLEGAL}. */
        long bytesNeeded();
    }

    private LegalLayouts() {}

    /**
     * Calls {@code propose} with 0, 1, 2 and so on until its layout is legal; it must settle every argument anew. If
     * none is, the last arguments stay and the memory becomes a small one, so that the golden says what is wrong with them.
     */
    public static <T extends Layout> Optional<T> find(Draft draft, String memory, IntFunction<T> propose) {
        return find(draft, memory, MODEST_BYTES, propose);
    }

    /** {@link #find(Draft, String, IntFunction)} for a stimulus whose own layouts need up to {@code modestBytes}. */
    public static <T extends Layout> Optional<T> find(
            Draft draft, String memory, long modestBytes, IntFunction<T> propose) {
        for (int attempt = 0; attempt < 2 * ATTEMPTS; attempt++) {
            T layout = propose.apply(attempt);
            if (layout.bytesNeeded() <= (attempt < ATTEMPTS ? modestBytes : MemoryImage.MAX_BYTES)) {
                return Optional.of(layout);
            }
        }
        draft.aimAt("illegal-arguments");
        draft.memory(memory, REFUSED_CALL_WORDS);
        return Optional.empty();
    }

    /** Sizes the memory so that it ends with the layout's last word, or one or two words later. */
    public static MemoryImage memoryFor(Layout layout, Draft draft, String memory, int wordBytes) {
        long words = (layout.bytesNeeded() + wordBytes - 1) / wordBytes
                + draft.dice().below(3);
        return draft.memory(memory, Math.max(1, Math.min(words, MemoryImage.MAX_BYTES / wordBytes)));
    }

    /** Whether an unsigned address or size is small enough for a memory image, and so for sums that cannot wrap. */
    public static boolean fitsAnImage(long unsigned) {
        return unsigned >= 0 && unsigned <= MemoryImage.MAX_BYTES;
    }
}
