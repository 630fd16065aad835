package org.hlscosim.cosim.csim;

import java.util.BitSet;
import java.util.Optional;
import org.hlscosim.axi.Burst.Direction;
import org.hlscosim.axi.MAxiMaster;

/** The words of one memory that a call read, and those that it wrote. */
record Words(BitSet read, BitSet written) {
    /** Follows the requests that a golden makes from now on. */
    static Words requestedOn(MAxiMaster bus) {
        Words words = new Words(new BitSet(), new BitSet());
        bus.listenToRequests(request -> {
            long first = request.byteAddress() / bus.wordBytes();
            long end = (request.byteAddress() + request.byteCount() + bus.wordBytes() - 1) / bus.wordBytes();
            (request.direction() == Direction.READ ? words.read : words.written).set((int) first, (int) end);
        });
        return words;
    }

    /** The first difference, as in "reads mem[3]". Whether a word that is written was also read does not count. */
    Optional<String> departureFrom(Words wanted, String port) {
        BitSet differing = (BitSet) written.clone();
        differing.xor(wanted.written);
        int word = differing.nextSetBit(0);
        if (word >= 0) {
            return Optional.of((written.get(word) ? "writes " : "does not write ") + port + "[" + word + "]");
        }
        differing.or(read);
        differing.xor(wanted.read);
        differing.andNot(written);
        word = differing.nextSetBit(0);
        return word < 0
                ? Optional.empty()
                : Optional.of((read.get(word) ? "reads " : "does not read ") + port + "[" + word + "]");
    }
}
