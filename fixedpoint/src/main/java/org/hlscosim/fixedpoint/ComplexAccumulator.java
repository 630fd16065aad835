package org.hlscosim.fixedpoint;

import org.hlscosim.fixedpoint.Term.Pairing;
import org.jspecify.annotations.Nullable;

/** A row of complex accumulators. Each part of a term is exact, and each part of a sum is quantized once a step. */
public final class ComplexAccumulator extends ApAccumulator<ComplexArray, Complex> {
    /** A row of no accumulators yet; see {@link #reset}. */
    public ComplexAccumulator(FixedFormat format) {
        this(format, null);
    }

    /** A row that adds what each step loses to {@code counts}, if there are any. */
    public ComplexAccumulator(FixedFormat format, @Nullable CastCounts counts) {
        super(format, 2, counts);
    }

    /** One step with the terms {@code a[i] * conj(b[i])}. The two may be the same array. */
    public void addProductWithConjugate(ComplexArray a, ComplexArray b) {
        step(Term.product(Pairing.CONJUGATE, a.format, b.format), a, b);
    }
}
