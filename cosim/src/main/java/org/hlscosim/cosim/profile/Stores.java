package org.hlscosim.cosim.profile;

/**
 * How some stores went.
 *
 * @param seen the values before the store
 * @param unwrapped what they would have been had no earlier store overflowed
 */
record Stores(long count, long wrapped, long saturated, long rounded, Extent seen, Extent unwrapped) {
    Stores plus(Stores other) {
        return new Stores(
                count + other.count,
                wrapped + other.wrapped,
                saturated + other.saturated,
                rounded + other.rounded,
                seen.union(other.seen),
                unwrapped.union(other.unwrapped));
    }

    boolean overflowed() {
        return wrapped + saturated > 0;
    }
}
