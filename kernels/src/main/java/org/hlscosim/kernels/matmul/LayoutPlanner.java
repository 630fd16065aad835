package org.hlscosim.kernels.matmul;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.hlscosim.kernels.tiling.ShireSchedule;
import org.hlscosim.model.stimulus.Dice;
import org.hlscosim.model.stimulus.Draft;

/** One try at the arguments of a generated case, around those that the user has pinned or bounded. */
final class LayoutPlanner {
    /** Rows of a matrix with more than this many stay dense, to keep images small. */
    private static final int MANY_ROWS = 64;

    private final Storage storage;
    private final Draft draft;
    private final Dice dice;
    private final boolean tight;

    /** A {@code tight} plan leaves no gaps. */
    LayoutPlanner(Storage storage, Draft draft, boolean tight) {
        this.storage = storage;
        this.draft = draft;
        this.tight = tight;
        dice = draft.dice();
    }

    Request plan(Extents wanted) {
        BigInteger m = settle("m", wanted.m(), 1);
        BigInteger n = settle("n", wanted.n(), 1);
        BigInteger k = settle("k", wanted.k(), 1);
        BigInteger shires = settle("n_shires", shires(), 1);
        Span[] spans = {
            withStride("a", m, storage.rowBytes(storage.a(), k)),
            withStride("b", k, storage.rowBytes(storage.b(), n)),
            withStride("c", m, storage.rowBytes(storage.c(), n))
        };
        place(spans);
        return new Request(storage, m, n, k, shires, spans[0], spans[1], spans[2]);
    }

    private int shires() {
        return switch (dice.below(4)) {
            case 0 -> ShireSchedule.MAX_SHIRES;
            case 1 -> dice.between(1, ShireSchedule.MAX_SHIRES);
            default -> dice.anyMagnitude(3);
        };
    }

    private Span withStride(String letter, BigInteger rows, BigInteger rowBytes) {
        long stride = aligned(rowBytes);
        if (!tight && rows.longValue() <= MANY_ROWS) {
            stride += gap();
            if (rows.longValue() == 2 && draft.index() % 100 == 99 && draft.index() > 100) {
                stride += 1 << 16;
            }
        }
        return new Span(letter, BigInteger.ZERO, settle("ld" + letter, stride, Storage.ALIGNMENT), rows, rowBytes);
    }

    /** In any order, but first those whose address is the user's choice. */
    private void place(Span[] spans) {
        List<Integer> order = new ArrayList<>();
        for (int i = 0; i < spans.length; i++) {
            order.add(dice.below(i + 1), i);
        }
        order.sort(Comparator.comparing(i -> !draft.isBounded(spans[i].addressName())));
        boolean shared = !tight && dice.oneIn(12);
        Span operand = null;
        long free = 0;
        for (int i : order) {
            boolean isOperand = !spans[i].letter().equals("c");
            long wanted = free + (tight ? 0 : gap());
            if (shared && isOperand && operand != null) {
                wanted = operand.address().longValue();
            }
            spans[i] = spans[i].at(settle(spans[i].addressName(), wanted, Storage.ALIGNMENT));
            free = Math.max(free, aligned(spans[i].end()));
            // An operand may share the place of the other only if C does not follow it.
            operand = isOperand ? spans[i] : null;
        }
    }

    private long gap() {
        return dice.oneIn(2) ? 0 : (long) Storage.ALIGNMENT * dice.between(1, 2);
    }

    /** Whatever passes the largest image is refused later, so it need not be exact. */
    private static long aligned(BigInteger bytes) {
        return Storage.roundUp(bytes.min(BigInteger.ONE.shiftLeft(Long.SIZE - 4)), Storage.ALIGNMENT)
                .longValue();
    }

    private BigInteger settle(String argument, long wanted, int step) {
        long bits = draft.multiple(argument, wanted, step);
        return bits >= 0 ? BigInteger.valueOf(bits) : new BigInteger(Long.toUnsignedString(bits));
    }
}
