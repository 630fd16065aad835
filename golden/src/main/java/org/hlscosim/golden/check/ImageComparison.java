package org.hlscosim.golden.check;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.ElementMap.Field;

/** The wrong words of one memory or stream, and the names of the elements in them. */
final class ImageComparison {
    private final String port;
    private final MemoryImage expected;
    private final MemoryImage actual;
    private final IntFunction<List<Field>> resultsIn;
    private final int sharedWords;

    ImageComparison(String port, MemoryImage expected, MemoryImage actual, IntFunction<List<Field>> resultsIn) {
        this.port = port;
        this.expected = expected;
        this.actual = actual;
        this.resultsIn = resultsIn;
        sharedWords = Math.min(expected.words(), actual.words());
    }

    long wrongWords() {
        long count = 0;
        for (int word = nextWrong(0); word >= 0; word = nextWrong(word + 1)) {
            count++;
        }
        return count;
    }

    /** Whether all results are right, so that any wrong bit is one that the call should have left alone. */
    boolean resultsAgree() {
        for (int word = nextWrong(0); word >= 0; word = nextWrong(word + 1)) {
            for (Field field : resultsIn.apply(word)) {
                if (!bits(expected, word, field).equals(bits(actual, word, field))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Adds mismatches until the list holds {@code limit}. */
    void listInto(List<Mismatch> mismatches, int limit) {
        for (int word = nextWrong(0); word >= 0 && mismatches.size() < limit; word = nextWrong(word + 1)) {
            for (Field field : coverWord(resultsIn.apply(word), expected.wordBits())) {
                BigInteger wanted = bits(expected, word, field);
                BigInteger got = bits(actual, word, field);
                if (!wanted.equals(got) && mismatches.size() < limit) {
                    mismatches.add(new Mismatch(
                            place(word, field),
                            field.render().apply(wanted),
                            field.render().apply(got)));
                }
            }
        }
    }

    private int nextWrong(int from) {
        int word = from < sharedWords ? expected.firstDifference(actual, from) : -1;
        return word < sharedWords ? word : -1;
    }

    /** The fields, with nameless ones in the gaps, so that no wrong bit goes unlisted. */
    static List<Field> coverWord(List<Field> fields, int wordBits) {
        List<Field> all = new ArrayList<>();
        int bit = 0;
        for (Field field : fields) {
            if (field.lowBit() > bit) {
                all.add(Field.raw("", bit, field.lowBit() - bit));
            }
            all.add(field);
            bit = field.lowBit() + field.width();
        }
        if (bit < wordBits) {
            all.add(Field.raw("", bit, wordBits - bit));
        }
        return all;
    }

    private String place(int word, Field field) {
        String where = port + " word " + word + ", bits " + (field.lowBit() + field.width() - 1) + ":" + field.lowBit();
        return field.name().isEmpty() ? where : field.name() + " (" + where + ")";
    }

    private static BigInteger bits(MemoryImage image, int word, Field field) {
        return image.wideBits(word, field.lowBit(), field.width());
    }
}
