package org.hlscosim.model.run;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.hlscosim.axi.BusTraffic;
import org.hlscosim.axi.Fault;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.port.Signature;
import org.jspecify.annotations.Nullable;

/** What became of a case. */
public sealed interface Outcome {
    /** What a side did, to follow its name in a sentence. */
    String describe();

    /**
     * The call returned.
     *
     * @param results the bit pattern of each scalar result
     * @param bus the traffic of those memories, by name, for which it is known
     * @param unquantized what a reference with other number types gave, before it was rounded to the kernel's
     */
    record Completed(
            List<MemoryImage> memories,
            List<MemoryImage> streams,
            List<BigInteger> results,
            Map<String, BusTraffic> bus,
            @Nullable Unquantized unquantized)
            implements Outcome {
        public Completed(
                List<MemoryImage> memories,
                List<MemoryImage> streams,
                List<BigInteger> results,
                Map<String, BusTraffic> bus) {
            this(memories, streams, results, bus, null);
        }

        /** Whether the ports hold the same, whatever crossed the bus. */
        public boolean hasValuesOf(Completed other) {
            return memories.equals(other.memories) && streams.equals(other.streams) && results.equals(other.results);
        }

        @Override
        public String describe() {
            return "ran it to the end";
        }
    }

    /** An outcome in the types of another signature, whose ports and leaves match the kernel's one for one. */
    record Unquantized(Signature signature, Completed outcome) {}

    /** A golden or a vector says that the call is illegal. A vector gives no reason. */
    record Refused(Fault.Kind kind, String reason) implements Outcome {
        /** The fault, with its reason if that is known. */
        public String fault() {
            return "fault " + kind + (reason.isEmpty() ? "" : " (" + reason + ")");
        }

        @Override
        public String describe() {
            return "refuses it with " + fault();
        }
    }

    /** An assertion of the kernel's own failed, which is right if the call is illegal. */
    record Asserted(String message) implements Outcome {
        @Override
        public String describe() {
            return "failed an assertion: " + message;
        }
    }

    /**
     * The call went wrong in a way that is never right.
     *
     * @param sourceLine finds where, as in {@code fir.cpp:12}, or gives nothing; it may take as long as a build
     */
    record Stopped(Cause cause, String message, @Nullable Supplier<String> sourceLine) implements Outcome {
        public Stopped(Cause cause, String message) {
            this(cause, message, null);
        }

        /** The source line as the end of a sentence, or nothing. */
        public String where() {
            String line = sourceLine == null ? "" : sourceLine.get();
            return line.isEmpty() ? "" : ", at " + line;
        }

        @Override
        public String describe() {
            return message;
        }
    }
}
