package org.hlscosim.cosim.signature;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One DWARF entry, read from the listing of {@code readelf --debug-dump=info}. */
final class DebugEntry {
    private static final Set<String> KEPT = Set.of(
            "name",
            "type",
            "byte_size",
            "bit_size",
            "encoding",
            "const_value",
            "upper_bound",
            "count",
            "declaration",
            "accessibility",
            "artificial");

    private final Map<String, DebugEntry> unit;
    private final String offset;
    private final String tag;
    private final Map<String, String> attributes = new HashMap<>();
    private final List<DebugEntry> children = new ArrayList<>();
    private String outermostNamespace = "";
    private boolean used;

    private DebugEntry(Map<String, DebugEntry> unit, String offset, String tag) {
        this.unit = unit;
        this.offset = offset;
        this.tag = tag;
    }

    /** A root whose children are the outermost entries of the listing. */
    static DebugEntry parse(Iterable<String> listing) {
        Map<String, DebugEntry> unit = new HashMap<>();
        DebugEntry root = new DebugEntry(unit, "", "root");
        Deque<DebugEntry> open = new ArrayDeque<>(List.of(root));
        for (String line : listing) {
            int tag = line.startsWith(" <") ? line.indexOf("(DW_TAG_") : -1;
            int attribute = tag < 0 ? line.indexOf(" DW_AT_") : -1;
            if (tag >= 0) {
                int split = line.indexOf("><");
                while (open.size() > Integer.parseInt(line, 2, split, 10) + 1) {
                    open.pop();
                }
                DebugEntry entry = new DebugEntry(
                        unit,
                        line.substring(split + 2, line.indexOf(">:")),
                        line.substring(tag + 8, line.length() - 1));
                unit.put(entry.offset, entry);
                DebugEntry parent = open.element();
                entry.outermostNamespace = parent.outermostNamespace.isEmpty() && parent.tag.equals("namespace")
                        ? parent.name()
                        : parent.outermostNamespace;
                parent.children.add(entry);
                open.push(entry);
            } else if (attribute >= 0 && line.indexOf(':', attribute) > 0) {
                int colon = line.indexOf(':', attribute);
                String name = line.substring(attribute + 7, colon).strip();
                if (KEPT.contains(name)) {
                    open.element()
                            .attributes
                            .put(name, line.substring(colon + 1).strip());
                }
            }
        }
        return root;
    }

    /** Appends, in the form that {@link #parse} reads, the entries that have been looked at and what encloses them. */
    boolean listUsed(StringBuilder listing, int depth) {
        int start = listing.length();
        if (depth >= 0) {
            listing.append(" <" + depth + "><" + offset + ">: (DW_TAG_" + tag + ")\n");
            attributes.forEach((name, value) -> listing.append("  DW_AT_" + name + ": " + value + "\n"));
        }
        boolean needed = used;
        for (DebugEntry child : children) {
            needed |= child.listUsed(listing, depth + 1);
        }
        if (!needed) {
            listing.setLength(start);
        }
        return needed;
    }

    String tag() {
        return tag;
    }

    /** Empty for an entry that is in none. */
    String outermostNamespace() {
        return outermostNamespace;
    }

    boolean has(String attribute) {
        return attributes.containsKey(attribute);
    }

    /** The name, without readelf's note of where the string is stored. */
    String name() {
        String text = attributes.getOrDefault("name", "");
        return text.startsWith("(") ? text.substring(text.indexOf("): ") + 3) : text;
    }

    long number(String attribute) {
        String text = attributes.getOrDefault(attribute, "0").split("\\s", 2)[0];
        return text.startsWith("0x") ? Long.parseUnsignedLong(text.substring(2), 16) : Long.parseLong(text);
    }

    /** The entry of its type, or null for {@code void}. */
    @Nullable
    DebugEntry type() {
        String reference = attributes.get("type");
        DebugEntry target = reference == null
                ? null
                : unit.get(reference.substring(reference.indexOf("<0x") + 3, reference.indexOf('>')));
        if (target != null) {
            target.used = true;
        }
        return target;
    }

    List<DebugEntry> children(String... tags) {
        List<String> wanted = List.of(tags);
        List<DebugEntry> found =
                children.stream().filter(child -> wanted.contains(child.tag)).toList();
        found.forEach(child -> child.used = true);
        return found;
    }

    /** The variable of that name, at any depth. */
    @Nullable
    DebugEntry variable(String name) {
        for (DebugEntry child : children) {
            DebugEntry found = child.tag.equals("variable") && child.name().equals(name) ? child : child.variable(name);
            if (found != null) {
                found.used = true;
                return found;
            }
        }
        return null;
    }
}
