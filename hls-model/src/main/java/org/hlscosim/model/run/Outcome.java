package org.hlscosim.model.run;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.hlscosim.axi.BusTraffic;
import org.hlscosim.axi.Fault;
import org.hlscosim.axi.MemoryImage;

/** What became of a case. */
public sealed interface Outcome {
    /** What a side did, to follow its name in a sentence. */
    String describe();

    /**
     * The call returned.
     *
     * @param results the bit pattern of each scalar result
     * @param bus the traffic of those memories, by name, for which it is known
     */
    record Completed(
            List<MemoryImage> memories,
            List<MemoryImage> streams,
            List<BigInteger> results,
            Map<String, BusTraffic> bus)
            implements Outcome {
        @Override
        public String describe() {
            return "ran it to the end";
        }
    }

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

    /** The call went wrong in a way that is never right. */
    record Stopped(Cause cause, String message) implements Outcome {
        @Override
        public String describe() {
            return message;
        }
    }
}
