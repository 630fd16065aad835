package org.hlscosim.model.real;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.port.Value;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Golden;
import org.hlscosim.model.run.Outcome;

/**
 * Real data as a call of one configuration.
 *
 * @param results reads the numbers that the call leaves
 * @param clipped the inputs that lay outside their types' ranges
 */
public record Trial(
        Signature signature,
        Case call,
        Golden golden,
        Function<Outcome.Completed, double[]> results,
        long clipped,
        OverflowProof proof,
        Cost cost) {

    /** The call of a kernel that has one memory. An argument that is not given is 0. */
    public static Case callOn(Signature signature, Map<String, Long> arguments, MemoryImage memory) {
        List<Value> values = new ArrayList<>();
        for (Port.Argument port : signature.arguments()) {
            values.add(port.type().valueOf(BigInteger.valueOf(arguments.getOrDefault(port.name(), 0L))));
        }
        return new Case("sweep", new Arguments(signature.arguments(), values), List.of(memory), List.of(), false, null);
    }

    /** An empty memory, unless it is above the limit. */
    public static MemoryImage memory(int wordBits, long words) {
        try {
            return MemoryImage.zeros(wordBits, words);
        } catch (IllegalArgumentException tooLarge) {
            throw new BadInputException("the data needs " + tooLarge.getMessage(), tooLarge);
        }
    }
}
