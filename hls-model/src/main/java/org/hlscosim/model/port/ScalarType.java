package org.hlscosim.model.port;

import java.math.BigInteger;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.fixedpoint.FixedFormat;
import org.jspecify.annotations.Nullable;

/**
 * The type and legal range of a scalar port. Every legal value has an integer <em>code</em> in {@code min..max}: 0 or
 * 1, the integer itself, an enum's position, an ap_fixed's raw value, or a float's bits.
 *
 * @param storage the bits that carry a code
 * @param names an enum's members, otherwise empty
 * @param fields the numbers in a {@link Kind#PACKED} value, otherwise empty
 */
public record ScalarType(
        Kind kind, FixedFormat storage, BigInteger min, BigInteger max, List<String> names, List<Leaf> fields) {
    private static final int FIELDS_LISTED = 16;

    /** How codes are spelled. */
    public enum Kind {
        FLAG,
        INTEGER,
        /** An enum that vector files write by number. */
        NUMBERED,
        /** An enum that vector files write by name. */
        NAMED,
        FIXED,
        FLOAT,
        /** A struct, a complex number or a vector: its members side by side, the first lowest. */
        PACKED
    }

    public ScalarType {
        names = List.copyOf(names);
        fields = List.copyOf(fields);
        if (min.compareTo(max) > 0 || min.compareTo(storage.minRaw()) < 0 || max.compareTo(storage.maxRaw()) > 0) {
            throw new IllegalArgumentException("the range " + min + ".." + max + " does not fit " + storage);
        }
    }

    public static ScalarType flag() {
        return whole(Kind.FLAG, FixedFormat.apUint(1));
    }

    /** Any value of an ap type. */
    public static ScalarType of(FixedFormat format) {
        return whole(format.integer() ? Kind.INTEGER : Kind.FIXED, format);
    }

    /** Values of an ap integer type from {@code min} to {@code max}, both included. */
    public static ScalarType integer(FixedFormat storage, long min, long max) {
        return new ScalarType(
                Kind.INTEGER, storage, BigInteger.valueOf(min), BigInteger.valueOf(max), List.of(), List.of());
    }

    public static ScalarType numbered(List<String> names) {
        return enumeration(Kind.NUMBERED, names);
    }

    public static ScalarType named(List<String> names) {
        return enumeration(Kind.NAMED, names);
    }

    /** Fields that lie side by side from bit 0. */
    public static ScalarType packed(List<Leaf> fields) {
        FixedFormat storage =
                FixedFormat.apUint(fields.stream().mapToInt(Leaf::width).sum());
        return new ScalarType(Kind.PACKED, storage, BigInteger.ZERO, storage.maxRaw(), List.of(), fields);
    }

    /** C's {@code float}. */
    public static ScalarType binary32() {
        return whole(Kind.FLOAT, FixedFormat.apUint(Float.SIZE));
    }

    /** C's {@code double}. */
    public static ScalarType binary64() {
        return whole(Kind.FLOAT, FixedFormat.apUint(Double.SIZE));
    }

    private static ScalarType whole(Kind kind, FixedFormat storage) {
        return new ScalarType(kind, storage, storage.minRaw(), storage.maxRaw(), List.of(), List.of());
    }

    private static ScalarType enumeration(Kind kind, List<String> names) {
        BigInteger last = BigInteger.valueOf(names.size() - 1L);
        return new ScalarType(
                kind, FixedFormat.apUint(Math.max(1, last.bitLength())), BigInteger.ZERO, last, names, List.of());
    }

    public int bits() {
        return storage.width();
    }

    public boolean isFloat() {
        return kind == Kind.FLOAT;
    }

    /** The numbers in a value: its fields, or else itself. */
    public List<Leaf> leaves() {
        return kind == Kind.PACKED ? fields : List.of(new Leaf("", this, 0, false));
    }

    /** The type, for people: {@code ap_int<8>}, {@code float}, or a struct's fields in braces. */
    public String spelling() {
        return switch (kind) {
            case FLAG -> "bool";
            case FLOAT -> bits() == Float.SIZE ? "float" : "double";
            case PACKED -> listFields(field -> field.type().spelling());
            default -> storage.toString();
        };
    }

    private String listFields(Function<Leaf, String> text) {
        StringJoiner list = new StringJoiner(", ", "{", fields.size() > FIELDS_LISTED ? ", ...}" : "}");
        fields.stream().limit(FIELDS_LISTED).forEach(field -> list.add(field.path() + " " + text.apply(field)));
        return list.toString();
    }

    /** Whether the value is of a sort that this type can take, be it in range or not. */
    public boolean admits(Value value) {
        return value instanceof Value.Bits
                || switch (kind) {
                    case FLAG -> value instanceof Value.Flag || value instanceof Value.Whole;
                    case INTEGER -> value instanceof Value.Whole;
                    case NUMBERED, NAMED -> value instanceof Value.Whole || value instanceof Value.Name;
                    case FIXED, PACKED -> false;
                    case FLOAT -> value instanceof Value.Whole || value instanceof Value.Real;
                };
    }

    /** The value's code, or null if it is no legal value of this type. */
    public @Nullable BigInteger codeOf(Value value) {
        BigInteger code = admits(value) ? uncheckedCode(value) : null;
        return code != null && code.compareTo(min) >= 0 && code.compareTo(max) <= 0 ? code : null;
    }

    private @Nullable BigInteger uncheckedCode(Value value) {
        if (value instanceof Value.Whole whole) {
            return kind == Kind.FLOAT ? floatBits(whole.number().doubleValue()) : whole.number();
        }
        if (value instanceof Value.Flag flag) {
            return flag.set() ? BigInteger.ONE : BigInteger.ZERO;
        }
        if (value instanceof Value.Bits raw) {
            return raw.pattern().bitLength() > bits()
                    ? null
                    : storage.fromBits(raw.pattern()).raw();
        }
        if (value instanceof Value.Real real) {
            return floatBits(real.number());
        }
        return BigInteger.valueOf(names.indexOf(((Value.Name) value).text()));
    }

    /** The {@link Kind#FLOAT} code nearest to a number. */
    public BigInteger floatBits(double number) {
        long pattern =
                bits() == Float.SIZE ? Float.floatToRawIntBits((float) number) : Double.doubleToRawLongBits(number);
        return storage.fromBits(pattern).bits();
    }

    /** The number that a {@link Kind#FLOAT} code stands for. */
    public double realOf(BigInteger code) {
        return bits() == Float.SIZE ? Float.intBitsToFloat(code.intValue()) : Double.longBitsToDouble(code.longValue());
    }

    /** A legal code, as vector files write it. */
    public Value valueOf(BigInteger code) {
        return switch (kind) {
            case FLAG -> new Value.Flag(code.signum() != 0);
            case NUMBERED -> new Value.Whole(code);
            case NAMED -> new Value.Name(names.get(code.intValue()));
            case INTEGER -> bits() <= Long.SIZE ? new Value.Whole(code) : patternOf(code);
            case FIXED, PACKED -> patternOf(code);
            case FLOAT -> Double.isFinite(realOf(code)) ? new Value.Real(realOf(code)) : patternOf(code);
        };
    }

    private Value patternOf(BigInteger code) {
        return new Value.Bits(storage.fromBits(code).bits());
    }

    /** A value as people read it: an enum by name, an ap_fixed by value and bits. */
    public String render(Value value) {
        BigInteger code = codeOf(value);
        if (code == null) {
            return value.toString();
        }
        Fixed stored = storage.fromBits(code);
        return switch (kind) {
            case FLAG -> valueOf(code).toString();
            case INTEGER -> code.toString();
            case PACKED ->
                listFields(field -> field.type()
                        .render(new Value.Bits(field.type()
                                .storage()
                                .fromBits(code.shiftRight(field.lowBit()))
                                .bits())));
            case NUMBERED, NAMED -> names.get(code.intValue());
            case FIXED -> stored.toDecimal() + " (" + stored.toHex() + ")";
            case FLOAT ->
                (bits() == Float.SIZE ? Float.toString((float) realOf(code)) : Double.toString(realOf(code))) + " ("
                        + stored.toHex() + ")";
        };
    }

    /** The legal values, for people. */
    public String range() {
        return switch (kind) {
            case FLAG -> "true, false";
            case INTEGER -> min + ".." + max;
            case NUMBERED -> "0.." + max + " (" + String.join(", ", names) + ")";
            case NAMED -> String.join(", ", names);
            case FIXED, PACKED -> "the \"0x...\" bits of " + spelling();
            case FLOAT -> "any " + spelling();
        };
    }
}
