package org.hlscosim.fixedpoint;

import static org.hlscosim.fixedpoint.Shape.INTEGER;
import static org.hlscosim.fixedpoint.Shape.UNSIGNED;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * An immutable value of an ap type. Operators give AMD's result types, so sums and products are exact, and only
 * {@link #castTo} rounds or saturates. One whose result type would pass {@link FixedFormat#MAX_WIDTH} or
 * {@link FixedFormat#MAX_FRACTION_BITS} throws {@link IllegalArgumentException}.
 *
 * <pre>{@code
 * FixedFormat sample = FixedFormat.parse("ap_fixed<8,3,AP_RND,AP_SAT>");
 * Fixed square = sample.valueOf(1.4).multiply(sample.valueOf(1.4));
 * square; // => 1.9775390625 (0x07e9, ap_fixed<16,6>)
 * square.castTo(sample).toDecimal(); // => 1.96875
 * }</pre>
 */
public final class Fixed implements Comparable<Fixed> {
    private static final long INT = Shape.of(INTEGER, Integer.SIZE, 0);
    private static final long LONG_LONG = Shape.of(INTEGER, Long.SIZE, 0);

    // The hot operators allocate at one place and hand their slow paths fields, never a Fixed. Only then can the JIT
    // keep temporaries in registers, whatever other types the program uses.
    private final long shape;
    /** Null for an operator's result, whose modes are the defaults. */
    private final @Nullable FixedFormat declared;
    /** The low 64 bits of the raw value. */
    private final long low;
    /** The raw value; null only if {@code low} is all of it. */
    private final @Nullable WideInt wide;

    Fixed(long shape, @Nullable FixedFormat declared, long low, @Nullable WideInt wide) {
        this.shape = shape;
        this.declared = declared;
        this.low = low;
        this.wide = wide;
    }

    /** A C++ {@code int} as an operand: {@code ap_int<32>}. */
    public static Fixed of(int value) {
        return new Fixed(INT, null, value, null);
    }

    /** A C++ {@code long long} as an operand: {@code ap_int<64>}. */
    public static Fixed of(long value) {
        return new Fixed(LONG_LONG, null, value, null);
    }

    /**
     * The exact value of a double, in an {@code ap_fixed} of 54 bits.
     *
     * @throws IllegalArgumentException for NaN and the infinities
     */
    public static Fixed of(double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException(value + " has no fixed-point value");
        }
        int fractionBits = value == 0 ? 0 : -FloatingPoint.lastBit(value);
        return new Fixed(
                Shape.of(0, FloatingPoint.SIGNIFICAND_BITS, fractionBits),
                null,
                FloatingPoint.significand(value),
                null);
    }

    public FixedFormat format() {
        return declared != null ? declared : FixedFormat.plain(shape);
    }

    // Arithmetic

    /** {@code this + other}, exact. */
    public Fixed add(Fixed other) {
        return sum(other, false);
    }

    /** {@code this - other}, exact and always signed. */
    public Fixed subtract(Fixed other) {
        return sum(other, true);
    }

    private Fixed sum(Fixed other, boolean subtract) {
        long left = low;
        long right = other.low;
        long union;
        if (Shape.covers(shape, other.shape)) {
            union = shape;
        } else {
            union = Shape.union(shape, other.shape);
            left <<= Shape.shiftToAlign(shape, other.shape);
            right <<= Shape.shiftToAlign(other.shape, shape);
        }
        long sumShape = Shape.sum(union, subtract);
        long sumLow = subtract ? left - right : left + right;
        WideInt sumWide = null;
        if (!Shape.isNarrow(sumShape)) {
            sumWide = SlowPaths.sum(shape, low, wide, other.shape, other.low, other.wide, subtract);
            sumLow = sumWide.low();
        }
        return new Fixed(sumShape, null, sumLow, sumWide);
    }

    /** {@code this * other}, exact. */
    public Fixed multiply(Fixed other) {
        long productShape = shape + other.shape;
        long productLow = low * other.low;
        WideInt productWide = null;
        if (!Shape.isNarrowProduct(productShape)) {
            productShape = Shape.product(shape, other.shape);
            if (!Shape.isNarrow(productShape)) {
                productShape = SlowPaths.productShape(shape, other.shape);
                productWide = SlowPaths.product(low, wide, other.low, other.wide);
            }
        }
        return new Fixed(productShape, null, productLow, productWide);
    }

    /** {@code -this}, exact and signed. */
    public Fixed negate() {
        return negationZero().subtract(this);
    }

    /** This value in the type of {@link #negate()}. */
    Fixed widenedAsIfNegated() {
        return subtract(negationZero());
    }

    private Fixed negationZero() {
        // The headers subtract an integer from ap_uint<1>(0), and give a fixed-point value one more bit.
        long zeroShape = (shape & INTEGER) != 0 ? Shape.of(INTEGER | UNSIGNED, 1, 0) : shape;
        return new Fixed(zeroShape, null, 0, null);
    }

    /** The magnitude, exact, in the type of {@link #negate()}. */
    public Fixed abs() {
        return signum() < 0 ? negate() : widenedAsIfNegated();
    }

    /**
     * {@code this / divisor}, truncated toward zero. The quotient has no more fraction bits than the dividend, so widen
     * that first.
     *
     * <pre>{@code
     * Fixed.of(1).divide(Fixed.of(3)).toDecimal(); // => 0
     * FixedFormat.apFixed(10, 2).valueOf(1).divide(Fixed.of(3)).toDecimal(); // => 0.33203125
     * }</pre>
     *
     * @throws ArithmeticException if the divisor is zero
     */
    public Fixed divide(Fixed divisor) {
        return Operators.divide(this, divisor);
    }

    /**
     * {@code this % divisor}, with the sign of the dividend.
     *
     * @throws ArithmeticException if the divisor is zero
     * @throws IllegalArgumentException unless both types are integers
     */
    public Fixed remainder(Fixed divisor) {
        return Operators.remainder(this, divisor);
    }

    /**
     * {@code dividend / this} for a built-in C++ integer, which AMD's headers convert to the type of
     * {@code this / dividend}.
     *
     * <pre>{@code
     * FixedFormat.apUint(4).valueOf(1).divideNative(Fixed.of(1000)); // => 8 (0x08, ap_int<5>)
     * }</pre>
     */
    public Fixed divideNative(Fixed dividend) {
        return dividend.divide(this).castTo(Operators.quotientFormat(format(), dividend.format()));
    }

    /** {@code dividend % this} for a built-in C++ integer, converted likewise to the type of {@code this % dividend}. */
    public Fixed remainderOfNative(Fixed dividend) {
        return dividend.remainder(this).castTo(Operators.remainderFormat(format(), dividend.format()));
    }

    // Casts

    /**
     * Quantizes, then handles overflow, as assignment does in C++. Never throws.
     *
     * <pre>{@code
     * Fixed.of(1.25).castTo(FixedFormat.parse("ap_fixed<3,2,AP_RND>")).toDecimal(); // => 1.5
     * }</pre>
     */
    public Fixed castTo(FixedFormat target) {
        boolean narrowTarget = Shape.isNarrow(target.shape());
        long castLow;
        WideInt castWide = null;
        if (wide == null && narrowTarget) {
            castLow = target.longCast().apply(low, Shape.fractionBits(shape), declared, target);
        } else {
            WideInt cast = SlowPaths.cast(low, wide, Shape.fractionBits(shape), declared, target);
            castLow = cast.low();
            castWide = narrowTarget ? null : cast;
        }
        return new Fixed(target.shape(), target, castLow, castWide);
    }

    /**
     * {@link #castTo}, and what it lost.
     *
     * <pre>{@code
     * CastReport report = Fixed.of(9.0).castAndReport(FixedFormat.apFixed(8, 4));
     * report.value().toDecimal(); // => -7
     * report.overflowed(); // => true
     * report.rounded(); // => false
     * }</pre>
     */
    public CastReport castAndReport(FixedFormat target) {
        WideInt raw = exact();
        boolean overflowed = !target.equals(declared) && ExactCast.overflows(raw, Shape.fractionBits(shape), target);
        return new CastReport(castTo(target), ExactCast.rounds(raw, Shape.fractionBits(shape), target), overflowed);
    }

    /** The same pattern read as another type, as {@code y.range() = x.range()} does: cut, or padded with zeros. */
    public Fixed reinterpretAs(FixedFormat target) {
        return target.wrap(BitFields.pattern(this));
    }

    // Comparisons

    /** Orders by exact value, whatever the types. Unlike {@link #equals}, it finds 1.0 and 1.00 equal. */
    @Override
    public int compareTo(Fixed other) {
        return Shape.isNarrow(Shape.union(shape, other.shape))
                ? Long.compare(
                        low << Shape.shiftToAlign(shape, other.shape),
                        other.low << Shape.shiftToAlign(other.shape, shape))
                : alignedWith(other).compareTo(other.alignedWith(this));
    }

    /**
     * {@code this < other} as in C++. That is the order of the values, except that beside an unsigned operand of 32
     * bits or more, and at least as wide, a negative one counts as the greater. {@link #compareTo} has no such quirk.
     *
     * <pre>{@code
     * Fixed.of(-1).lessThan(FixedFormat.apUint(31).valueOf(1)); // => true
     * Fixed.of(-1).lessThan(FixedFormat.apUint(32).valueOf(1)); // => false
     * }</pre>
     */
    public boolean lessThan(Fixed other) {
        return Operators.order(this, other) < 0;
    }

    /** {@code this <= other}; see {@link #lessThan}. */
    public boolean lessOrEqual(Fixed other) {
        return Operators.order(this, other) <= 0;
    }

    /** {@code this > other}; see {@link #lessThan}. */
    public boolean greaterThan(Fixed other) {
        return Operators.order(this, other) > 0;
    }

    /** {@code this >= other}; see {@link #lessThan}. */
    public boolean greaterOrEqual(Fixed other) {
        return Operators.order(this, other) >= 0;
    }

    /** {@code this == other} as in C++, where a negative value can equal a wide unsigned one of the same pattern. */
    public boolean equalTo(Fixed other) {
        return Operators.equal(this, other);
    }

    /** -1, 0 or 1. */
    public int signum() {
        return wide != null ? wide.signum() : Long.signum(low);
    }

    /** {@code !this}. */
    public boolean isZero() {
        return signum() == 0;
    }

    // Bits

    /** {@code this & other}, with the points aligned and the signs extended. */
    public Fixed and(Fixed other) {
        return Operators.bitwise(this, other, WideInt::and);
    }

    /** {@code this | other}; see {@link #and}. */
    public Fixed or(Fixed other) {
        return Operators.bitwise(this, other, WideInt::or);
    }

    /** {@code this ^ other}; see {@link #and}. */
    public Fixed xor(Fixed other) {
        return Operators.bitwise(this, other, WideInt::xor);
    }

    /** {@code ~this}, with default modes. */
    public Fixed not() {
        return FixedFormat.plain(shape).wrap(exact().not());
    }

    /** {@code this << count}, in the same type. It wraps whatever the modes; a negative count shifts right. */
    public Fixed shiftLeft(int count) {
        return BitFields.shiftLeft(this, count);
    }

    /** {@code this >> count}, in the same type. It floors whatever the modes; a negative count shifts left. */
    public Fixed shiftRight(int count) {
        return BitFields.shiftLeft(this, -(long) count);
    }

    /**
     * {@code this[index]}, where 0 is the last bit.
     *
     * @throws IndexOutOfBoundsException outside the width, as do the other methods that take an index
     */
    public boolean bit(int index) {
        return exact().testBit(BitFields.checkIndex(this, index));
    }

    /** This value after {@code x[index] = set}. */
    public Fixed withBit(int index, boolean set) {
        return withRange(index, index, set ? 1 : 0);
    }

    /**
     * Bits {@code high} down to {@code low}, reversed if {@code high < low}. As in C++, the type is the {@code ap_uint}
     * of this value's whole width.
     *
     * <pre>{@code
     * Fixed word = FixedFormat.apUint(16).fromBits(0xabcd);
     * word.range(11, 4); // => 188 (0x00bc, ap_uint<16>)
     * word.withRange(11, 4, 0x12).toHex(); // => 0xa12d
     * }</pre>
     */
    public Fixed range(int high, int low) {
        return BitFields.range(this, high, low);
    }

    /** This value after {@code x.range(high, low) = bits}: the slice takes the low bits, sign-extended if too few. */
    public Fixed withRange(int high, int low, long bits) {
        return BitFields.withRange(this, high, low, WideInt.of(bits));
    }

    /**
     * This value after {@code x.range(high, low) = bits}. As in C++, a slice of a fixed-point value takes the source's
     * {@link #raw()}, and a slice of an integer its value, truncated toward zero.
     */
    public Fixed withRange(int high, int low, Fixed bits) {
        return BitFields.withRange(this, high, low, (shape & INTEGER) != 0 ? bits.truncated() : bits.exact());
    }

    /**
     * This pattern above that of {@code lower}, as an {@code ap_uint}.
     *
     * @throws IllegalArgumentException unless both types are integers
     */
    public Fixed concat(Fixed lower) {
        return BitFields.concat(this, lower);
    }

    /** The bits in the opposite order, in the same type. */
    public Fixed reverse() {
        return format().wrap(exact().reverse(width()));
    }

    /** Whether every bit is set. */
    public boolean andReduce() {
        return BitFields.pattern(this).bitCount() == width();
    }

    /** Whether any bit is set. */
    public boolean orReduce() {
        return !isZero();
    }

    /** Whether an odd number of bits is set. */
    public boolean xorReduce() {
        return BitFields.pattern(this).bitCount() % 2 != 0;
    }

    /** The zeros above the highest set bit; the width for zero. */
    public int countLeadingZeros() {
        return width() - BitFields.pattern(this).bitLength();
    }

    // Conversions

    /** The value in units of the last bit; negative for a negative value. */
    public BigInteger raw() {
        return exact().toBigInteger();
    }

    /** The low 64 bits of {@link #raw()}. */
    public long rawLong() {
        return low;
    }

    /** The bit pattern, never negative. */
    public BigInteger bits() {
        return BitFields.pattern(this).toBigInteger();
    }

    /** The bit pattern as {@code 0x} and one lower-case digit for every four bits. */
    public String toHex() {
        String digits = bits().toString(16);
        return "0x" + "0".repeat((width() + 3) / 4 - digits.length()) + digits;
    }

    /** {@code to_int64()}: the low 64 bits of {@link #toBigInteger()}. */
    public long toLong() {
        return truncated().low();
    }

    /** The value truncated toward zero. */
    public BigInteger toBigInteger() {
        return truncated().toBigInteger();
    }

    private WideInt truncated() {
        return ExactCast.round(exact(), Shape.fractionBits(shape), Quantization.AP_TRN_ZERO);
    }

    /** The nearest double, ties to even; infinite beyond its range. */
    public double toDouble() {
        return FloatingPoint.DOUBLE.nearest(exact(), Shape.fractionBits(shape));
    }

    /** The nearest float, rounded once. */
    public float toFloat() {
        return (float) FloatingPoint.FLOAT.nearest(exact(), Shape.fractionBits(shape));
    }

    /** The exact value. */
    public BigDecimal toBigDecimal() {
        return NumberText.toBigDecimal(exact(), Shape.fractionBits(shape));
    }

    /** The exact value in decimal, without an exponent or trailing zeros. */
    public String toDecimal() {
        return toBigDecimal().toPlainString();
    }

    WideInt exact() {
        return WideInt.either(low, wide);
    }

    /** The raw value, with as many fraction bits as the finer of the two types has. */
    WideInt alignedWith(Fixed other) {
        return exact().shiftLeft(Shape.shiftToAlign(shape, other.shape));
    }

    int width() {
        return Shape.width(shape);
    }

    boolean isUnsigned() {
        return (shape & UNSIGNED) != 0;
    }

    @SuppressWarnings("ReferenceEquality") // A short cut only.
    boolean hasFormatOf(Fixed other) {
        return (shape == other.shape && declared == other.declared) || format().equals(other.format());
    }

    /** Whether type and bits are both the same. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fixed that && hasFormatOf(that) && compareTo(that) == 0;
    }

    @Override
    public int hashCode() {
        return 31 * format().hashCode() + exact().hashCode();
    }

    /** As in {@code 1.25 (0x28, ap_fixed<8,3>)}. */
    @Override
    public String toString() {
        return toDecimal() + " (" + toHex() + ", " + format() + ")";
    }
}
