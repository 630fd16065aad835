package org.hlscosim.golden.check;

/**
 * What became of the cases that were run.
 *
 * @param completed legal calls, whose every output bit was compared
 * @param busCompared of those, the ones whose bus counts were compared too
 * @param busUnchecked of those, the ones with expected bus counts that the checked side could not give
 * @param rejected illegal calls that the checked side had to reject
 * @param goldenOnly recorded illegal calls that the checked side need not reject, and the golden ran in its place
 * @param skipped calls that nothing was compared on
 * @param survived calls that ran to the end with no expected side
 */
public record Tally(
        long completed,
        long busCompared,
        long busUnchecked,
        long rejected,
        long goldenOnly,
        long skipped,
        long survived) {
    static final Tally NONE = new Tally(0, 0, 0, 0, 0, 0, 0);
    static final Tally REJECTED = new Tally(0, 0, 0, 1, 0, 0, 0);
    static final Tally GOLDEN_ONLY = new Tally(0, 0, 0, 0, 1, 0, 0);
    static final Tally SKIPPED = new Tally(0, 0, 0, 0, 0, 1, 0);
    static final Tally SURVIVED = new Tally(0, 0, 0, 0, 0, 0, 1);

    public long cases() {
        return compared() + skipped + survived;
    }

    public long compared() {
        return completed + rejected + goldenOnly;
    }

    Tally plus(Tally other) {
        return new Tally(
                completed + other.completed,
                busCompared + other.busCompared,
                busUnchecked + other.busUnchecked,
                rejected + other.rejected,
                goldenOnly + other.goldenOnly,
                skipped + other.skipped,
                survived + other.survived);
    }
}
