package org.hlscosim.kernels.matmul;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.hlscosim.model.stimulus.Dice;
import org.hlscosim.model.stimulus.Draft;

/** One try at the arguments of a generated case, around those that the user has pinned or bounded. */
final class LayoutPlanner {
    /** A matrix of more rows than this stays dense, to keep images small. */
    private static final int MANY_ROWS = 64;

    /** A far case starts past 2^16 lines, and its strides are past 2^16 bytes. */
    private static final long FAR_ADDRESS = (long) Storage.ALIGNMENT << 16;

    private static final long FAR_STRIDE = 1 << 16;

    private final Storage storage;
    private final Draft draft;
    private final Dice dice;
    private final Shape wanted;
    private final boolean tight;

    /** Pinned addresses and strides may leave little room, so each attempt after the first is dense, and smaller. */
    LayoutPlanner(Storage storage, Draft draft, Shape shape, int attempt) {
        this.storage = storage;
        this.draft = draft;
        dice = draft.dice();
        wanted = shape.shrunk(attempt / 2);
        tight = attempt > 0;
    }

    Request plan() {
        BigInteger m = settle("m", wanted.m(), 1);
        BigInteger n = settle("n", wanted.n(), 1);
        BigInteger k = settle("k", wanted.k(), 1);
        BigInteger shires = settle("n_shires", wanted.shires(), 1);
        Span[] spans = {
            withStride("a", m, storage.rowBytes(storage.a(), k)),
            withStride("b", k, storage.rowBytes(storage.b(), n)),
            withStride("c", m, storage.rowBytes(storage.c(), n))
        };
        place(spans);
        return new Request(storage, m, n, k, shires, spans[0], spans[1], spans[2]);
    }

    private Span withStride(String letter, BigInteger rows, BigInteger rowBytes) {
        long stride = aligned(rowBytes) + (rows.longValue() <= MANY_ROWS ? gap(FAR_STRIDE) : 0);
        return new Span(letter, BigInteger.ZERO, settle("ld" + letter, stride, Storage.ALIGNMENT), rows, rowBytes);
    }

    /** In any order, but first those whose address is the user's choice. */
    private void place(Span[] spans) {
        List<Integer> order = new ArrayList<>();
        for (int i = 0; i < spans.length; i++) {
            order.add(dice.below(i + 1), i);
        }
        order.sort(Comparator.comparing(i -> !draft.isBounded(spans[i].addressName())));
        boolean operandsOverlap = !tight && dice.oneIn(12);
        Span operandBefore = null;
        long free = 0;
        for (int i : order) {
            boolean isOperand = !spans[i].letter().equals("c");
            long address = operandsOverlap && isOperand && operandBefore != null
                    ? operandBefore.address().longValue()
                    : free + gap(free == 0 ? FAR_ADDRESS : 0);
            spans[i] = spans[i].at(settle(spans[i].addressName(), address, Storage.ALIGNMENT));
            free = Math.max(free, aligned(spans[i].end()));
            operandBefore = isOperand ? spans[i] : null;
        }
    }

    private long gap(long ifFar) {
        if (tight) {
            return 0;
        }
        return (wanted.far() ? ifFar : 0) + (dice.oneIn(2) ? 0 : (long) Storage.ALIGNMENT * dice.between(1, 2));
    }

    /** Whatever passes the largest image is refused later, so it need not be exact. */
    private static long aligned(BigInteger bytes) {
        return Storage.roundUp(bytes.min(BigInteger.ONE.shiftLeft(Long.SIZE - 4)), Storage.ALIGNMENT)
                .longValue();
    }

    private BigInteger settle(String argument, long value, int step) {
        long bits = draft.multiple(argument, value, step);
        return bits >= 0 ? BigInteger.valueOf(bits) : new BigInteger(Long.toUnsignedString(bits));
    }
}
