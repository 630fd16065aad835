package org.hlscosim.kernels.matmul;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.hlscosim.axi.Fault;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.kernels.tiling.Tiling;
import org.hlscosim.model.stimulus.Draft;
import org.hlscosim.model.stimulus.LegalLayouts;
import org.hlscosim.model.stimulus.Stimulus;

/** Draws data, a shape and a layout. All that is no element of A or B keeps the memory's noise. */
record MatmulStimulus(Storage storage, int wordBits, Function<Draft, Operands> data) implements Stimulus {
    /** Holds the largest shape that is drawn without pins. */
    private static final long MODEST_BYTES = 1 << 24;

    /** After this many attempts any shape has shrunk to nothing, and the next starts again at full size. */
    private static final int SHRINKING_ATTEMPTS = 40;

    private record Proposal(Request request) implements LegalLayouts.Layout {
        @Override
        public long bytesNeeded() {
            try {
                request.check(MemoryImage.MAX_BYTES);
                return request.bytesNeeded().longValueExact();
            } catch (Fault fault) {
                return LegalLayouts.ILLEGAL;
            }
        }
    }

    @Override
    public void shape(Draft draft) {
        Operands operands = data.apply(draft);
        Shape wanted = Shape.of(draft, operands.depth());
        IntFunction<Request> plan =
                attempt -> new LayoutPlanner(storage, draft, wanted, attempt % SHRINKING_ATTEMPTS).plan();
        Optional<Proposal> legal = LegalLayouts.find(
                draft, MatmulDesign.MEMORY, MODEST_BYTES, attempt -> new Proposal(plan.apply(attempt)));
        // A refused call gets its full memory too, lest a bounds fault hide an overlap or the limit on images.
        Request request = legal.map(Proposal::request).orElseGet(() -> plan.apply(SHRINKING_ATTEMPTS - 1));
        MemoryImage memory = memoryFor(request, draft);
        if (legal.isPresent()) {
            Launch launch = request.check(memory.sizeInBytes());
            fill(memory, launch.b(), operands.b(), true);
            fill(memory, launch.a(), operands.a(), false);
        }
    }

    /** Mostly one that ends with the last matrix, so that a word too many is out of bounds. */
    private MemoryImage memoryFor(Request request, Draft draft) {
        long bytes = request.bytesNeeded()
                .min(BigInteger.ONE.shiftLeft(Long.SIZE - 2))
                .longValue();
        long spare = draft.dice().oneIn(4) ? Storage.ALIGNMENT : 0;
        return draft.memory(MatmulDesign.MEMORY, Tiling.divideUp(bytes + spare, wordBits / Byte.SIZE));
    }

    private void fill(MemoryImage memory, Matrix matrix, Operands.Values values, boolean stepIsRow) {
        int width = matrix.slot().width();
        for (int row = 0; row < matrix.rows(); row++) {
            for (int column = 0; column < matrix.columns(); column++) {
                long value = values.draw(stepIsRow ? row : column);
                long bit = matrix.bitOf(row, column);
                for (int done = 0; done < width; done += wordBits) {
                    int word = (int) ((bit + done) >> Integer.numberOfTrailingZeros(wordBits));
                    memory.setBits(word, (int) bit & (wordBits - 1), Math.min(wordBits, width - done), value >> done);
                }
            }
        }
    }
}
