package org.hlscosim.cosim.sweep;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hlscosim.golden.sweep.Sweep;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;

/**
 * The share of a sweep that one task of a job array measures: every {@code count}th point.
 *
 * @param key tells the sweep that was submitted from one whose files have changed since
 */
public record Shard(int index, int count, String key) {
    private static final Pattern SPELLING = Pattern.compile("(\\d{1,7})/([1-9]\\d{0,6})/(\\w+)");

    public static Shard parse(String text) {
        Matcher parts = SPELLING.matcher(text);
        if (!parts.matches()) {
            throw new BadInputException("--shard " + Names.quote(text) + ": expected INDEX/COUNT/KEY");
        }
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)), parts.group(3));
    }

    /** Those of the missing points that are this shard's. */
    public int[] pointsOf(Sweep sweep, SweepFolder folder) {
        if (!key.equals(folder.key())) {
            throw new BadInputException(
                    "this node sees other sources, data or tools than the run that submitted the job");
        }
        return Arrays.stream(sweep.missing())
                .filter(point -> point % count == index)
                .toArray();
    }
}
