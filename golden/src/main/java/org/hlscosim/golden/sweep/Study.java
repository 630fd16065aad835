package org.hlscosim.golden.sweep;

import java.util.List;
import java.util.Map;

/** A kernel and its data, to be measured at each point of a grid. Several threads use it at once. */
public interface Study {
    String kernelName();

    Grid grid();

    /** What a reader of a report needs to know of the set-up, by label. */
    Map<String, String> facts();

    /** Text that changes with whatever else decides the figures, so that no run resumes another's. */
    String identity();

    /** The command-line words that choose a point's configuration. */
    List<String> flags(Map<String, String> values);

    /** Every key's value at a legal point, those that the user left to their defaults included. */
    default Map<String, String> withDefaults(Map<String, String> values) {
        return values;
    }

    /**
     * Measures the point with these values.
     *
     * @throws org.hlscosim.model.input.BadInputException if the point is illegal
     */
    PointResult.Measured measure(Map<String, String> values);
}
