package org.hlscosim.model.input;

/** Something that the user must mend: a flag, a file or a missing tool. The message is all that they are shown. */
public final class BadInputException extends RuntimeException {
    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** The same complaint, with the place where it arose in front. */
    public BadInputException at(String place) {
        return new BadInputException(place + ": " + getMessage(), this);
    }
}
