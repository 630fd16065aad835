package org.hlscosim.golden.sweep;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a point must achieve.
 *
 * @param provedSafe whether its accumulator must be safe for every input
 * @param cleanOnData whether nothing may clip, wrap or saturate on this data
 */
public record Goal(@Nullable Double minSqnrDb, @Nullable Double maxError, boolean provedSafe, boolean cleanOnData) {
    /** Whether anything is asked. */
    public boolean isSet() {
        return minSqnrDb != null || maxError != null || provedSafe || cleanOnData;
    }

    /** Each demand as a goal of its own. */
    public List<Goal> parts() {
        return Stream.of(
                        new Goal(minSqnrDb, null, false, false),
                        new Goal(null, maxError, false, false),
                        new Goal(null, null, provedSafe, false),
                        new Goal(null, null, false, cleanOnData))
                .filter(Goal::isSet)
                .toList();
    }

    public boolean isMetBy(PointResult.Measured point) {
        return (minSqnrDb == null || point.accuracy().sqnrDb() >= minSqnrDb)
                && (maxError == null || point.accuracy().maxError() <= maxError)
                && (!provedSafe || point.provedSafe())
                && !(cleanOnData && point.overflowed());
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ");
        if (minSqnrDb != null) {
            text.add("SQNR of at least " + minSqnrDb + " dB");
        }
        if (maxError != null) {
            text.add("no error above " + maxError);
        }
        if (provedSafe) {
            text.add("accumulator proved safe");
        }
        return (cleanOnData ? text.add("no overflow on this data") : text).toString();
    }
}
