package org.hlscosim.golden.check;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.golden.typed.TypedOutput;
import org.hlscosim.model.port.Leaf;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.port.Value;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Cause;
import org.hlscosim.model.run.Outcome;
import org.hlscosim.model.run.Outcome.Completed;
import org.jspecify.annotations.Nullable;

/** Compares numbers by value, within so many of the kernel's last places. Flags, enums and side channels get none. */
final class Tolerance {
    private static final int EXACT_IN_A_DOUBLE = 53;
    private static final int MISMATCHES_LISTED = 8;

    private final List<TypedOutput> outputs;
    private final double lsbs;

    /** One number of one output, as both sides have it. */
    record Pair(Leaf ours, MemoryImage actual, Leaf theirs, MemoryImage exact) {
        /** The reference's value in last places of the kernel's type; NaN if that is a float, or too wide to tell. */
        double exactInLastPlaces(int word) {
            return ours.type().isFloat() || !fitsDouble(ours.type())
                    ? Double.NaN
                    : Math.scalb(
                            theirs.realIn(exact, word), ours.type().storage().fractionBits());
        }
    }

    Tolerance(Signature signature, double lsbs) {
        outputs = TypedOutput.allOf(signature);
        this.lsbs = lsbs;
    }

    double lsbs() {
        return lsbs;
    }

    /** Whether values are compared with this outcome as numbers, and not bit for bit. */
    boolean appliesTo(Completed expected) {
        return lsbs > 0 || expected.unquantized() != null;
    }

    /** The leaves of the output at a position, of which {@code got} is the checked side's image. */
    List<Pair> pairs(int position, Completed expected, MemoryImage got) {
        Outcome.Unquantized unquantized = expected.unquantized();
        TypedOutput source = (unquantized == null ? outputs : TypedOutput.allOf(unquantized.signature())).get(position);
        MemoryImage exact = source.after(unquantized == null ? expected : unquantized.outcome());
        List<Leaf> leaves = outputs.get(position).type().leaves();
        return IntStream.range(0, leaves.size())
                .mapToObj(
                        k -> new Pair(leaves.get(k), got, source.type().leaves().get(k), exact))
                .toList();
    }

    boolean allows(Pair pair, int word) {
        return error(pair, word) <= allowance(pair.ours());
    }

    /** For outcomes whose streams have the same lengths. */
    @Nullable
    Difference compare(Case call, Completed expected, Completed actual) {
        Outcome.Unquantized unquantized = expected.unquantized();
        List<Mismatch> mismatches = new ArrayList<>();
        long wrong = 0;
        double worst = 0;
        for (int i = 0; i < outputs.size(); i++) {
            TypedOutput output = outputs.get(i);
            MemoryImage got = output.after(actual);
            if (got.equals(output.after(expected)) && (unquantized == null || isUntouched(output, call, expected))) {
                continue;
            }
            List<Pair> pairs = pairs(i, expected, got);
            for (int word = 0; word < got.words(); word++) {
                for (Pair pair : pairs) {
                    double error = error(pair, word);
                    if (error > allowance(pair.ours())) {
                        wrong++;
                        worst = Math.max(worst, error);
                        if (mismatches.size() < MISMATCHES_LISTED) {
                            mismatches.add(mismatch(output.nameOf(word), pair, word, error));
                        }
                    }
                }
            }
        }
        if (wrong == 0) {
            return null;
        }
        String summary = (wrong == 1 ? "1 value is" : wrong + " values are") + " off by more than " + brief(lsbs)
                + " LSB, the worst by " + brief(worst);
        return new Difference(Cause.UNKNOWN, summary, mismatches);
    }

    /** The reference's side hands back the very image of a port that it did not write. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean isUntouched(TypedOutput output, Case call, Completed expected) {
        return output.after(expected) == output.before(call);
    }

    private double allowance(Leaf leaf) {
        ScalarType type = leaf.type();
        return leaf.sideChannel()
                        || type.kind() == ScalarType.Kind.FLAG
                        || !type.names().isEmpty()
                ? 0
                : lsbs;
    }

    /** In last places of the kernel's type; for a float, those at the reference's value. */
    private static double error(Pair pair, int word) {
        ScalarType type = pair.ours().type();
        double got = pair.ours().realIn(pair.actual(), word);
        double exact = pair.theirs().realIn(pair.exact(), word);
        boolean special = (type.isFloat() && !Double.isFinite(got))
                || (pair.theirs().type().isFloat() && !Double.isFinite(exact));
        if (special) {
            return type.isFloat() && Double.compare(got, exact) == 0 ? 0 : Double.POSITIVE_INFINITY;
        }
        if (type.isFloat()) {
            return Math.abs(got - exact) / (type.bits() == Float.SIZE ? Math.ulp((float) exact) : Math.ulp(exact));
        }
        if (fitsDouble(type) && fitsDouble(pair.theirs().type())) {
            return Math.scalb(Math.abs(got - exact), type.storage().fractionBits());
        }
        BigDecimal gap =
                pair.ours().exactIn(pair.actual(), word).subtract(pair.theirs().exactIn(pair.exact(), word));
        double places = gap.abs()
                .divide(type.storage().ulp().toBigDecimal(), MathContext.DECIMAL64)
                .doubleValue();
        return gap.signum() == 0 ? 0 : Math.max(places, Double.MIN_VALUE);
    }

    private static boolean fitsDouble(ScalarType type) {
        return type.isFloat()
                || (type.bits() <= EXACT_IN_A_DOUBLE && Math.abs(type.storage().fractionBits()) < 900);
    }

    private static Mismatch mismatch(String word, Pair pair, int index, double error) {
        BigInteger wanted = pair.theirs().bitsIn(pair.exact(), index);
        String expected = pair.theirs().type().isFloat()
                ? Double.toString(pair.theirs().realIn(pair.exact(), index))
                : pair.theirs().type().render(new Value.Bits(wanted));
        String got = pair.ours().type().render(new Value.Bits(pair.ours().bitsIn(pair.actual(), index)));
        return new Mismatch(word + pair.ours().path(), expected, got + ", off by " + brief(error) + " LSB");
    }

    private static String brief(double number) {
        return Double.isFinite(number)
                ? BigDecimal.valueOf(number)
                        .round(new MathContext(4))
                        .stripTrailingZeros()
                        .toPlainString()
                : "any number of";
    }
}
