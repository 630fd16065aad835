package org.hlscosim.fixedpoint;

import static org.hlscosim.fixedpoint.Shape.INTEGER;
import static org.hlscosim.fixedpoint.Shape.UNSIGNED;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * An ap type. A value of it is {@code raw * 2^-fractionBits()}, with {@code raw} a {@link #width()}-bit integer.
 *
 * <pre>{@code
 * FixedFormat sample = FixedFormat.parse("ap_fixed<8, 3, AP_RND, AP_SAT>");
 * sample.valueOf(1.26); // => 1.25 (0x28, ap_fixed<8,3,AP_RND,AP_SAT>)
 * sample.valueOf(100).toDecimal(); // => 3.96875
 * sample.fromBits(0xff).toDecimal(); // => -0.03125
 * sample.productFormat(sample); // => ap_fixed<16,6>
 * }</pre>
 */
public final class FixedFormat {
    /** The widest type. An operator whose result would be wider throws {@link IllegalArgumentException}. */
    public static final int MAX_WIDTH = 32_768;

    /** How far from zero {@link #fractionBits()} may be, in a declared type and in an operator's result alike. */
    public static final int MAX_FRACTION_BITS = 65_536;

    private final long shape;
    private final int flags;
    private final int width;
    private final int fractionBits;
    private final Quantization quantization;
    private final Overflow overflow;
    private final int saturationBits;
    private final LongCast longCast;
    private final long castMin;
    private final long castMax;

    /**
     * Any type; {@link #parse} and {@link #apFixed} with its siblings read better.
     *
     * @param integer whether this is {@code ap_int} or {@code ap_uint}, which truncate toward zero and always wrap
     * @param integerBits bits left of the binary point, the sign included; may be negative or above the width
     * @throws IllegalArgumentException naming the type and the rule that it breaks
     */
    public FixedFormat(
            boolean integer,
            boolean signed,
            int width,
            int integerBits,
            Quantization quantization,
            Overflow overflow,
            int saturationBits) {
        this.flags = (integer ? INTEGER : 0) | (signed ? 0 : UNSIGNED);
        this.width = width;
        this.fractionBits = width - integerBits;
        this.quantization = quantization;
        this.overflow = overflow;
        this.saturationBits = saturationBits;
        this.shape = Shape.of(flags, width, fractionBits);
        this.longCast = LongCast.of(rounding());
        this.castMax = ~(-1L << (signedWidth() - 1));
        this.castMin = symmetric() ? -castMax : signed ? ~castMax : 0;
        String rule = brokenRule();
        if (rule != null) {
            throw new IllegalArgumentException(this + ": " + rule);
        }
    }

    private @Nullable String brokenRule() {
        if (width < 1 || width > MAX_WIDTH) {
            return width < 1 ? "width must be at least 1" : "width must be at most " + MAX_WIDTH;
        }
        if (integer() && (fractionBits != 0 || !hasDefaultModes())) {
            return "an integer type has no fraction bits and no modes";
        }
        if (fractionBits < -MAX_FRACTION_BITS || fractionBits > MAX_FRACTION_BITS) {
            return "integer bits must be within " + MAX_FRACTION_BITS + " of the width";
        }
        if (saturationBits < 0 || saturationBits > width) {
            return "saturation bits must be from 0 to the width";
        }
        return overflow == Overflow.AP_WRAP_SM && !signed() ? "AP_WRAP_SM needs a signed type" : null;
    }

    /**
     * Reads a C++ name, {@code ap_[u]int<W>} or {@code ap_[u]fixed<W,I[,Q[,O[,N]]]>}, with or without spaces.
     *
     * @throws IllegalArgumentException naming the text and the rule that it breaks
     */
    public static FixedFormat parse(String typeName) {
        return TypeName.parse(typeName);
    }

    /** {@code ap_int<width>}. */
    public static FixedFormat apInt(int width) {
        return plain(INTEGER, width, 0);
    }

    /** {@code ap_uint<width>}. */
    public static FixedFormat apUint(int width) {
        return plain(INTEGER | UNSIGNED, width, 0);
    }

    /** {@code ap_fixed<width,integerBits>}. */
    public static FixedFormat apFixed(int width, int integerBits) {
        return plain(0, width, width - integerBits);
    }

    /** {@code ap_ufixed<width,integerBits>}. */
    public static FixedFormat apUfixed(int width, int integerBits) {
        return plain(UNSIGNED, width, width - integerBits);
    }

    /** A type with default modes. */
    static FixedFormat plain(long shape) {
        return plain(Shape.flags(shape), Shape.width(shape), Shape.fractionBits(shape));
    }

    static FixedFormat plain(int flags, int width, int fractionBits) {
        boolean integer = (flags & INTEGER) != 0;
        boolean signed = (flags & UNSIGNED) == 0;
        return new FixedFormat(integer, signed, width, width - fractionBits, Quantization.AP_TRN, Overflow.AP_WRAP, 0);
    }

    /** This fixed-point type with other modes. */
    public FixedFormat withModes(Quantization newQuantization, Overflow newOverflow) {
        return new FixedFormat(integer(), signed(), width, integerBits(), newQuantization, newOverflow, saturationBits);
    }

    /** The type with these bits whose casts give the nearest value: ties go to even, and it saturates. */
    public FixedFormat nearest() {
        return new FixedFormat(false, signed(), width, integerBits(), Quantization.AP_RND_CONV, Overflow.AP_SAT, 0);
    }

    /** This fixed-point type with another N, the number of top bits that saturate in the wrapping modes. */
    public FixedFormat withSaturationBits(int count) {
        return new FixedFormat(integer(), signed(), width, integerBits(), quantization, overflow, count);
    }

    /** Whether this is {@code ap_int} or {@code ap_uint}. */
    public boolean integer() {
        return (flags & INTEGER) != 0;
    }

    public boolean signed() {
        return (flags & UNSIGNED) == 0;
    }

    public int width() {
        return width;
    }

    /** Bits left of the binary point, the sign included; may be negative or above the width. */
    public int integerBits() {
        return width - fractionBits;
    }

    public int fractionBits() {
        return fractionBits;
    }

    public Quantization quantization() {
        return quantization;
    }

    public Overflow overflow() {
        return overflow;
    }

    public int saturationBits() {
        return saturationBits;
    }

    long shape() {
        return shape;
    }

    /** The width of a signed integer that holds every raw value. */
    int signedWidth() {
        return signed() ? width : width + 1;
    }

    /** How a cast into this type quantizes. */
    Quantization rounding() {
        return integer() ? Quantization.AP_TRN_ZERO : quantization;
    }

    /** Whether a cast treats the most negative raw value as an overflow. AMD's one-bit types do not. */
    boolean symmetric() {
        return overflow == Overflow.AP_SAT_SYM && signed() && width > 1;
    }

    LongCast longCast() {
        return longCast;
    }

    /** The least raw value that a cast keeps, in a narrow type. */
    long castMin() {
        return castMin;
    }

    /** The least raw value, in a narrow type. */
    long leastRaw() {
        return signed() ? ~castMax : 0;
    }

    /** The greatest raw value, in a narrow type. */
    long castMax() {
        return castMax;
    }

    private boolean hasDefaultModes() {
        return quantization == Quantization.AP_TRN && overflow == Overflow.AP_WRAP && saturationBits == 0;
    }

    /** The type of {@code a + b}, for {@code a} of this type. */
    public FixedFormat sumFormat(FixedFormat other) {
        return plain(Shape.sum(Shape.union(shape, other.shape), false));
    }

    /** The type of {@code a - b}, for {@code a} of this type. */
    public FixedFormat differenceFormat(FixedFormat other) {
        return plain(Shape.sum(Shape.union(shape, other.shape), true));
    }

    /** The type of {@code a * b}, for {@code a} of this type. */
    public FixedFormat productFormat(FixedFormat other) {
        return plain(Shape.product(shape, other.shape));
    }

    public BigInteger minRaw() {
        return min().raw();
    }

    public BigInteger maxRaw() {
        return max().raw();
    }

    public Fixed zero() {
        return fromBits(0);
    }

    /** The value whose raw is 1: the step between neighbours. In a signed one-bit type that pattern is negative. */
    public Fixed ulp() {
        return fromBits(1);
    }

    /** The least value that the bits can hold, even where {@code AP_SAT_SYM} keeps casts from giving it. */
    public Fixed min() {
        return signed() ? wrap(WideInt.ONE.shiftLeft(signedWidth() - 1)) : zero();
    }

    public Fixed max() {
        return wrap(WideInt.ones(signedWidth() - 1));
    }

    /** Converts by value, as {@code T(value)} does in C++. */
    public Fixed valueOf(long value) {
        return Fixed.of(value).castTo(this);
    }

    /**
     * Converts the exact value of a double or a float.
     *
     * @throws IllegalArgumentException for NaN and the infinities
     */
    public Fixed valueOf(double value) {
        return Fixed.of(value).castTo(this);
    }

    /** Converts by value. */
    public Fixed valueOf(BigInteger value) {
        return cast(WideInt.of(value), 0);
    }

    /** Converts by value, rounding once. */
    public Fixed valueOf(BigDecimal value) {
        return NumberText.convert(value, this);
    }

    /**
     * Converts a numeral by value, rounding once. It is a sign, then decimal, {@code 0x}, {@code 0o} or {@code 0b}
     * digits; a fixed-point type also takes a fraction and an exponent ({@code e} if decimal, else a binary {@code p}).
     *
     * <pre>{@code
     * FixedFormat.apFixed(8, 3).valueOf("-0x1.4p1").toDecimal(); // => -2.5
     * }</pre>
     *
     * @throws IllegalArgumentException for any other text
     */
    public Fixed valueOf(String numeral) {
        return NumberText.parse(numeral, this);
    }

    /** The value whose pattern is the low {@link #width()} bits of {@code bits}, sign-extended if there are too few. */
    public Fixed fromBits(long bits) {
        WideInt wide = Shape.isNarrow(shape) ? null : SlowPaths.wrap(bits, this);
        long low = wide != null ? wide.low() : wrapLong(bits);
        return new Fixed(shape, this, low, wide);
    }

    /** The value whose pattern is the low {@link #width()} bits of {@code bits}. */
    public Fixed fromBits(BigInteger bits) {
        return wrap(WideInt.of(bits));
    }

    /**
     * The value whose pattern is a whole numeral, such as the one that {@link Fixed#toHex()} gives.
     *
     * @throws IllegalArgumentException if the text is not a pattern of at most {@link #width()} bits
     */
    public Fixed fromBits(String pattern) {
        return NumberText.parsePattern(pattern, this);
    }

    /** The low bits of {@code bits}, for a type whose raw values fit a long. */
    long wrapLong(long bits) {
        return signed() ? bits << -width >> -width : bits << -width >>> -width;
    }

    Fixed wrap(WideInt bits) {
        return holding(bits.wrap(width, signed()));
    }

    Fixed cast(WideInt raw, int rawFractionBits) {
        return holding(ExactCast.cast(raw, rawFractionBits, this));
    }

    /** The value of a raw that is in range. */
    Fixed holding(WideInt raw) {
        return new Fixed(shape, this, raw.low(), Shape.isNarrow(shape) ? null : raw);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FixedFormat that
                && shape == that.shape
                && quantization == that.quantization
                && overflow == that.overflow
                && saturationBits == that.saturationBits;
    }

    @Override
    public int hashCode() {
        return ((width * 1021 + fractionBits) * 4 + flags) * 31
                + quantization.name().hashCode()
                + overflow.name().hashCode()
                + saturationBits;
    }

    /** The C++ name, without spaces or default modes. */
    @Override
    public String toString() {
        if (integer()) {
            return (signed() ? "ap_int<" : "ap_uint<") + width + ">";
        }
        return (signed() ? "ap_fixed<" : "ap_ufixed<") + width + "," + integerBits()
                + (hasDefaultModes() ? "" : "," + quantization + "," + overflow)
                + (saturationBits == 0 ? "" : "," + saturationBits) + ">";
    }
}
