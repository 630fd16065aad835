package org.hlscosim.cosim.signature;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.fixedpoint.Overflow;
import org.hlscosim.fixedpoint.Quantization;
import org.hlscosim.model.port.ScalarType;
import org.jspecify.annotations.Nullable;

/** Turns DWARF types into {@link CType}s. Library types are known by name, so their private insides never matter. */
final class TypeReader {
    private static final Set<String> TRANSPARENT = Set.of("typedef", "const_type", "volatile_type", "restrict_type");
    private static final Pattern MODE = Pattern.compile("\\(ap_([qo])_mode\\)(\\d)");
    private static final Set<String> LIBRARY_NAMES = Set.of("complex", "vector", "array", "stream");
    private static final int BOOLEAN = 2;
    private static final int FLOAT = 4;
    private static final int SIGNED = 5;
    private static final int SIGNED_CHAR = 6;
    private static final int COMPLEX_FLOAT = 3;
    private static final int PUBLIC = 1;

    private TypeReader() {}

    static CType read(@Nullable DebugEntry given) {
        return read(given, true);
    }

    /** The entry behind any typedefs and qualifiers. */
    static @Nullable DebugEntry resolve(@Nullable DebugEntry given) {
        DebugEntry entry = given;
        while (entry != null && TRANSPARENT.contains(entry.tag())) {
            entry = entry.type();
        }
        return entry;
    }

    private static CType read(@Nullable DebugEntry given, boolean mayPoint) {
        DebugEntry entry = resolve(given);
        if (entry == null) {
            return new CType.Nothing();
        }
        return switch (entry.tag()) {
            case "base_type" -> number(entry);
            case "enumeration_type" -> enumeration(entry);
            case "array_type" -> array(entry);
            case "structure_type", "class_type" -> aggregate(entry);
            case "pointer_type" ->
                mayPoint
                        ? new CType.Pointer(read(entry.type(), false), isConst(entry.type()))
                        : new CType.Unsupported("a pointer inside another type");
            case "reference_type", "rvalue_reference_type" ->
                mayPoint
                        ? new CType.Reference(read(entry.type(), false), isConst(entry.type()))
                        : new CType.Unsupported("a reference inside another type");
            case "union_type" -> new CType.Unsupported("the union " + entry.name());
            case "subroutine_type" -> new CType.Unsupported("a function");
            default -> new CType.Unsupported("a " + entry.tag().replace('_', ' '));
        };
    }

    private static boolean isConst(@Nullable DebugEntry given) {
        for (DebugEntry entry = given; entry != null && TRANSPARENT.contains(entry.tag()); entry = entry.type()) {
            if (entry.tag().equals("const_type")) {
                return true;
            }
        }
        return false;
    }

    private static CType number(DebugEntry entry) {
        long encoding = entry.number("encoding");
        int bits = (int) entry.number("byte_size") * Byte.SIZE;
        if (bits > Long.SIZE || encoding == COMPLEX_FLOAT || (encoding == FLOAT && bits < Float.SIZE)) {
            return new CType.Unsupported(entry.name());
        }
        ScalarType type;
        if (encoding == FLOAT) {
            type = bits == Float.SIZE ? ScalarType.binary32() : ScalarType.binary64();
        } else {
            type = encoding == BOOLEAN
                    ? ScalarType.flag()
                    : integer(encoding == SIGNED || encoding == SIGNED_CHAR, bits);
        }
        return new CType.Scalar(type, false, List.of());
    }

    private static ScalarType integer(boolean signed, int bits) {
        return ScalarType.of(signed ? FixedFormat.apInt(bits) : FixedFormat.apUint(bits));
    }

    private static CType enumeration(DebugEntry entry) {
        FixedFormat storage = read(entry.type()) instanceof CType.Scalar base
                ? base.type().storage()
                : FixedFormat.apInt((int) entry.number("byte_size") * Byte.SIZE);
        List<String> names = new ArrayList<>();
        List<BigInteger> values = new ArrayList<>();
        boolean countsFromZero = true;
        for (DebugEntry member : entry.children("enumerator")) {
            countsFromZero &= member.number("const_value") == names.size();
            names.add(member.name());
            values.add(storage.fromBits(member.number("const_value")).raw());
        }
        ScalarType type = countsFromZero && !names.isEmpty()
                ? new ScalarType(
                        ScalarType.Kind.NAMED,
                        storage,
                        BigInteger.ZERO,
                        values.get(values.size() - 1),
                        names,
                        List.of())
                : ScalarType.of(storage);
        return new CType.Scalar(type, false, values);
    }

    private static CType array(DebugEntry entry) {
        CType type = read(entry.type(), false);
        List<DebugEntry> extents = entry.children("subrange_type");
        for (int i = extents.size() - 1; i >= 0; i--) {
            DebugEntry extent = extents.get(i);
            long count = extent.has("upper_bound") ? extent.number("upper_bound") + 1 : extent.number("count");
            type = count > 0 ? new CType.Array(type, count, true) : new CType.Unsupported("an array without a size");
        }
        return type;
    }

    private static CType aggregate(DebugEntry entry) {
        String name = entry.name();
        String template = name.contains("<") ? name.substring(0, name.indexOf('<')) : "";
        if (LIBRARY_NAMES.contains(template) && !Set.of("std", "hls").contains(entry.outermostNamespace())) {
            // The user's own, which may have more members than the library's.
            return struct(entry, false);
        }
        List<DebugEntry> arguments = entry.children("template_type_param", "template_value_param");
        boolean sized = arguments.size() == 2 && arguments.get(1).tag().equals("template_value_param");
        if (template.equals("complex")
                && part(name.substring("complex<".length(), name.length() - 1).strip()) instanceof CType.Scalar part) {
            return new CType.Complex(part);
        }
        if (sized && (template.equals("vector") || template.equals("array"))) {
            return new CType.Array(
                    read(arguments.get(0).type(), false), arguments.get(1).number("const_value"), false);
        }
        return switch (template) {
            case "ap_int", "ap_uint", "ap_fixed", "ap_ufixed" -> part(name);
            case "stream" -> new CType.Stream(carriedBy(entry));
            case "burst_maxi" -> new CType.BurstPort();
            default ->
                struct(entry, Set.of("axis", "ap_axis", "ap_axiu", "qdma_axis").contains(template));
        };
    }

    /** What a stream's {@code read()} returns. One with a depth inherits that function. */
    private static CType carriedBy(DebugEntry stream) {
        for (DebugEntry child : stream.children("inheritance", "subprogram")) {
            DebugEntry type = child.tag().equals("inheritance") || child.name().equals("read") ? child.type() : null;
            if (type != null) {
                CType found = read(type, false);
                return found instanceof CType.Stream base ? base.element() : found;
            }
        }
        return new CType.Nothing();
    }

    /** A number from its name, since DWARF omits the arguments of a partly specialised template. */
    private static CType part(String name) {
        if (name.matches("ap_u?(int|fixed)<.*")) {
            String spelled = MODE.matcher(name)
                    .replaceAll(mode -> (mode.group(1).equals("q") ? Quantization.values() : Overflow.values())
                            [Integer.parseInt(mode.group(2))].name());
            return new CType.Scalar(ScalarType.of(FixedFormat.parse(spelled)), true, List.of());
        }
        if (name.equals("float") || name.equals("double")) {
            return new CType.Scalar(
                    name.equals("float") ? ScalarType.binary32() : ScalarType.binary64(), false, List.of());
        }
        if (!name.matches("((un)?signed|char|short|int|long| )+")) {
            return new CType.Unsupported(name);
        }
        int bits = name.contains("char")
                ? Byte.SIZE
                : name.contains("short") ? Short.SIZE : name.contains("long") ? Long.SIZE : Integer.SIZE;
        return new CType.Scalar(integer(!name.contains("unsigned"), bits), false, List.of());
    }

    private static CType struct(DebugEntry entry, boolean axis) {
        if (entry.name().equals("axis_disabled_signal")) {
            return new CType.Nothing();
        }
        if (entry.has("declaration")) {
            return new CType.Unsupported(entry.name() + ", which is incomplete or has virtual functions");
        }
        List<CType.Member> members = new ArrayList<>();
        for (DebugEntry child : entry.children("inheritance", "member")) {
            if (child.has("declaration")) {
                continue;
            }
            CType type = read(child.type(), false);
            boolean open = child.has("accessibility")
                    ? child.number("accessibility") == PUBLIC
                    : entry.tag().equals("structure_type");
            if (!open || child.has("artificial")) {
                return new CType.Unsupported(entry.name() + ", which has private members");
            }
            if (child.name().isEmpty()) {
                if (!(type instanceof CType.Struct base)) {
                    return new CType.Unsupported(entry.name() + ", whose base or unnamed member is no plain struct");
                }
                members.addAll(base.members());
            } else if (!(axis && isAbsentChannel(child, entry))) {
                members.add(member(child, type));
            }
        }
        if (members.stream().map(CType.Member::name).distinct().count() < members.size()) {
            return new CType.Unsupported(entry.name() + ", in which a member hides one of a base");
        }
        return new CType.Struct(entry.name(), members, axis, entry.number("byte_size"));
    }

    /** Vitis before 2023.2 gives a side channel of width 0 one bit that no wire carries. */
    private static boolean isAbsentChannel(DebugEntry member, DebugEntry beat) {
        int position = List.of("user", "id", "dest").indexOf(member.name());
        List<DebugEntry> arguments = beat.children("template_type_param", "template_value_param");
        return position >= 0
                && arguments.size() > 3
                && arguments.get(position + 1).number("const_value") == 0;
    }

    private static CType.Member member(DebugEntry entry, CType type) {
        if (!(type instanceof CType.Scalar scalar)) {
            return new CType.Member(entry.name(), type, 0);
        }
        if (!entry.has("bit_size") || scalar.type().kind() == ScalarType.Kind.FLAG) {
            return new CType.Member(entry.name(), type, scalar.type().bits());
        }
        ScalarType field = integer(scalar.type().storage().signed(), (int) entry.number("bit_size"));
        return new CType.Member(
                entry.name(),
                new CType.Scalar(field, false, scalar.members()),
                scalar.type().bits());
    }
}
