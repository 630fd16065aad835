package org.hlscosim.cosim.export;

import java.io.IOException;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Outcome;

/** A vector that a plain testbench can run. One cannot check a refusal, so illegal calls are left out. */
record LegalCall(Case given, Outcome.Completed outcome) {

    /** Takes legal calls in order, each with its position among them. */
    @FunctionalInterface
    interface Sink {
        void write(long position, LegalCall call) throws IOException;
    }

    /** Returns how many there were. None is bad input, since a testbench without a case would always pass. */
    static long forEach(VectorSupply vectors, Sink sink) throws IOException {
        long[] count = {0};
        vectors.giveTo(vector -> {
            if (vector.recorded() instanceof Outcome.Completed outcome) {
                sink.write(count[0]++, new LegalCall(vector, outcome));
            }
        });
        if (count[0] == 0) {
            throw new BadInputException(
                    "every case is an illegal call, which only --format json can hold; widen --arg or raise --cases");
        }
        return count[0];
    }

    /** An argument's bits in hex. */
    String argument(int position) {
        FixedFormat storage = given.arguments().ports().get(position).type().storage();
        return storage.fromBits(given.arguments().code(position)).bits().toString(16);
    }

    String result(int position) {
        return outcome.results().get(position).toString(16);
    }
}
