package org.hlscosim.golden.typed;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.fixedpoint.CastReport;
import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.golden.data.NumberFile;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.Leaf;
import org.hlscosim.model.port.ScalarType;

/**
 * The numbers of a user's file as the words of a port.
 *
 * @param summary where they came from and what their casts lost, for reports
 */
public record UserData(MemoryImage words, String summary) {
    /** Gives a number to each leaf that is no side channel: the nearest value that its type holds. */
    public static UserData read(Path file, ScalarType wordType) {
        double[] numbers = NumberFile.read(file).values();
        List<Leaf> leaves =
                wordType.leaves().stream().filter(leaf -> !leaf.sideChannel()).toList();
        if (leaves.isEmpty() || numbers.length % leaves.size() != 0) {
            throw new BadInputException(file + " holds " + numbers.length + " numbers, but each element takes "
                    + leaves.size() + ": " + wordType.spelling());
        }
        MemoryImage words = MemoryImage.zeros(wordType.bits(), numbers.length / leaves.size());
        long clipped = 0;
        long rounded = 0;
        for (int i = 0; i < numbers.length; i++) {
            Leaf leaf = leaves.get(i % leaves.size());
            ScalarType type = leaf.type();
            if (type.isFloat()) {
                BigInteger code = type.floatBits(numbers[i]);
                boolean fits = Double.isFinite(type.realOf(code));
                clipped += fits ? 0 : 1;
                rounded += fits && type.realOf(code) != numbers[i] ? 1 : 0;
                leaf.store(
                        words,
                        i / leaves.size(),
                        fits ? code : type.floatBits(Math.copySign(Float.MAX_VALUE, numbers[i])));
            } else {
                CastReport cast =
                        Fixed.of(numbers[i]).castAndReport(type.storage().nearest());
                clipped += cast.overflowed() ? 1 : 0;
                rounded += cast.rounded() && !cast.overflowed() ? 1 : 0;
                leaf.store(words, i / leaves.size(), cast.value().raw());
            }
        }
        return new UserData(
                words,
                numbers.length + " numbers from " + file + (clipped == 0 ? "" : ", " + clipped + " clipped")
                        + (rounded == 0 ? "" : ", " + rounded + " rounded"));
    }
}
