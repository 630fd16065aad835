package org.hlscosim.model.run;

import java.util.List;
import org.hlscosim.axi.MemoryImage;
import org.jspecify.annotations.Nullable;

/**
 * One call of a kernel: its arguments, and what its memories and streams hold beforehand. Nothing changes the images.
 *
 * @param continues whether the kernel keeps the static variables of the case before
 * @param recorded the outcome that a vector file gives for it, if it came from one
 */
public record Case(
        String name,
        Arguments arguments,
        List<MemoryImage> memories,
        List<MemoryImage> streams,
        boolean continues,
        @Nullable Outcome recorded) {
    public Case {
        memories = List.copyOf(memories);
        streams = List.copyOf(streams);
    }

    /** This case as a vector with that outcome. */
    public Case withRecorded(Outcome outcome) {
        return new Case(name, arguments, memories, streams, continues, outcome);
    }

    /** This case on fresh static variables. */
    public Case standingAlone() {
        return new Case(name, arguments, memories, streams, false, recorded);
    }

    /** The bytes of its images, by which batches are sized. */
    public long sizeInBytes() {
        long bytes = 0;
        for (MemoryImage image : memories) {
            bytes += image.sizeInBytes();
        }
        for (MemoryImage image : streams) {
            bytes += image.sizeInBytes();
        }
        return bytes;
    }
}
