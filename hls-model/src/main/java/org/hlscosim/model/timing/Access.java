package org.hlscosim.model.timing;

import org.hlscosim.axi.Burst.Direction;

/**
 * A pipelined loop's use of a memory.
 *
 * @param offset its cycle within a trip; one past the II means the trip's last cycle
 */
public record Access(String memory, Direction direction, Pattern pattern, int offset) {
    public static final int END_OF_TRIP = Integer.MAX_VALUE;

    /** How the hardware issues what the golden asked for. */
    public enum Pattern {
        /** A one-word request in every trip, as when burst inference fails. */
        WORD_EACH_TRIP,
        /** The golden's next request, as one-word requests spread evenly over the trips. */
        REQUEST_BY_WORDS,
        /** The golden's next request, whole, in the first trip. */
        WHOLE_REQUEST
    }
}
