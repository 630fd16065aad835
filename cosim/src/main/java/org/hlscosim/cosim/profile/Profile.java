package org.hlscosim.cosim.profile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.hlscosim.cosim.profile.CountsFile.Site;
import org.hlscosim.fixedpoint.FixedFormat;

/** What each line of the user's stored, the lines that need attention first. */
public final class Profile {
    /** Shifts, slices and changes of sign alone are often meant, so they follow the other wraps. */
    private static final Comparator<Row> BY_URGENCY = Comparator.comparing(
                    (Row row) -> row.stores().wrapped() == 0)
            .thenComparing(row -> row.stores().wrapped() > 0 && !(row.kind() == Event.STORE && row.lacksWidth()))
            .thenComparingLong(row -> -row.stores().wrapped())
            .thenComparingLong(row -> -row.stores().saturated())
            .thenComparing(Row::line, SourceLine.ORDER)
            .thenComparing(Row::kind)
            .thenComparing(row -> row.type().toString());

    /** How often a line met a quirk of AMD's headers. */
    record Quirk(SourceLine line, Event name, long count) {}

    private record Key(SourceLine line, Event event, FixedFormat type) {
        Key as(Event other) {
            return new Key(line, other, type);
        }
    }

    private final List<Row> rows = new ArrayList<>();
    private final List<Quirk> quirks = new ArrayList<>();
    private final Map<FixedFormat, Extent> demandOnType = new HashMap<>();

    Profile(List<Site> sites, Attribution attribution) {
        Map<Key, Stores> byLine = new LinkedHashMap<>();
        for (Site site : sites) {
            attribution
                    .lineOf(site)
                    .ifPresent(line ->
                            byLine.merge(new Key(line, site.event(), site.type()), site.stores(), Stores::plus));
        }
        Set<FixedFormat> overflowed = new HashSet<>();
        byLine.forEach((key, stores) -> {
            if (stores.overflowed() && key.event() != Event.SLICE) {
                overflowed.add(key.type());
            }
        });
        byLine.forEach((key, stores) -> {
            if (key.event().isQuirk()) {
                quirks.add(new Quirk(key.line(), key.event(), stores.count()));
            } else if (key.event() != Event.COPY || !copiesItsOwnResult(key, byLine.keySet())) {
                // A type that never overflowed is not charged with the wraps of others, which may be meant.
                Extent demand = overflowed.contains(key.type()) ? stores.unwrapped() : stores.seen();
                rows.add(new Row(key.line(), key.event(), key.type(), stores, demand));
                if (key.event() != Event.SLICE) {
                    demandOnType.merge(key.type(), demand, Extent::union);
                }
            }
        });
        rows.sort(BY_URGENCY);
        quirks.sort(Comparator.comparing(Quirk::line, SourceLine.ORDER).thenComparing(Quirk::name));
    }

    /** {@code x = a + b} converts the sum and then copies it, which is one store. */
    private static boolean copiesItsOwnResult(Key copy, Set<Key> all) {
        return all.contains(copy.as(Event.STORE)) || all.contains(copy.as(Event.SHIFT));
    }

    /** Whether no line stored an ap value. */
    public boolean isEmpty() {
        return rows.isEmpty() && quirks.isEmpty();
    }

    List<Row> rows() {
        return rows;
    }

    List<Quirk> quirks() {
        return quirks;
    }

    /** The narrowest type that could replace this one on every line. */
    Optional<FixedFormat> replacement(FixedFormat type) {
        return Optional.ofNullable(demandOnType.get(type)).flatMap(demand -> Row.fitting(type, demand));
    }

    /**
     * A wider type where the line needs one. Any other change must suit every line that stores this type, since they may
     * share a variable; and a field's width is fixed by its word.
     */
    Optional<FixedFormat> suggestion(Row row) {
        if (row.kind() == Event.SLICE) {
            return row.stores().overflowed() ? row.needed() : Optional.empty();
        }
        if (row.lacksWidth()) {
            return row.needed();
        }
        boolean lacksSign = row.demand().negative() && !row.type().signed();
        return replacement(row.type())
                .filter(type -> lacksSign || type.width() < row.type().width());
    }
}
