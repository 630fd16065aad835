package org.hlscosim.kernels.matmul;

import java.math.BigInteger;
import java.util.function.Function;
import org.hlscosim.axi.Fault;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.kernels.tiling.Tiling;
import org.hlscosim.model.stimulus.Draft;
import org.hlscosim.model.stimulus.Stimulus;

/** Draws data, a shape and a layout. All that is no element of A or B keeps the memory's noise. */
record MatmulStimulus(Storage storage, int wordBits, Function<Draft, Operands> data) implements Stimulus {
    /** Pinned addresses and strides may leave little room, so each further try is smaller. */
    private static final int TRIES = 200;

    @Override
    public void shape(Draft draft) {
        Operands operands = data.apply(draft);
        Extents wanted = Extents.of(draft, operands.depth());
        for (int tried = 0; ; tried++) {
            Request request = new LayoutPlanner(storage, draft, tried > 0).plan(wanted.shrunk(tried / 2));
            Launch launch;
            try {
                launch = request.check(MemoryImage.MAX_BYTES);
            } catch (Fault fault) {
                if (tried < TRIES) {
                    continue;
                }
                // The user's values make the call illegal, and the golden will say why.
                memoryFor(request, draft);
                return;
            }
            MemoryImage memory = memoryFor(request, draft);
            fill(memory, launch.b(), operands.b(), true);
            fill(memory, launch.a(), operands.a(), false);
            return;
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
