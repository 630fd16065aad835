package org.hlscosim.kernels.matmul;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.run.Call;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Outcome;
import org.hlscosim.model.stimulus.Bound;
import org.hlscosim.model.stimulus.Draft;

/** Cases for the tests of both kernels, and a slow, obvious model of their memory. */
public final class Products {
    private Products() {}

    /** A generated case, with arguments confined as in {@code m=3 k=1..9}. */
    public static Case generate(ConfiguredKernel kernel, String pins, long index) {
        Map<String, Bound> bounds = new HashMap<>();
        settings(pins).forEach((name, range) -> {
            String[] ends = range.split("\\.\\.", -1);
            bounds.put(
                    name,
                    new Bound(
                            kernel.signature().arguments().named(name).type(),
                            new BigInteger(ends[0]),
                            new BigInteger(ends[ends.length - 1])));
        });
        Draft draft = new Draft(kernel.signature(), bounds, 1, index);
        kernel.design().stimulus().shape(draft);
        return draft.toCase();
    }

    /** Reads {@code a=1 b=2}; of two values for one name, the later holds. */
    public static Map<String, String> settings(String text) {
        Map<String, String> settings = new HashMap<>();
        for (String setting : text.isBlank() ? new String[0] : text.strip().split(" +", -1)) {
            settings.put(setting.substring(0, setting.indexOf('=')), setting.substring(setting.indexOf('=') + 1));
        }
        return settings;
    }

    public static Outcome run(ConfiguredKernel kernel, Case call) {
        return Call.run(kernel.design().newGolden(), kernel.signature(), call);
    }

    public static MemoryImage memoryAfter(ConfiguredKernel kernel, Case call) {
        Outcome outcome = run(kernel, call);
        assertThat(outcome).as(outcome.describe()).isInstanceOf(Outcome.Completed.class);
        return ((Outcome.Completed) outcome).memories().get(0);
    }

    /** One of the matrices {@code a}, {@code b} and {@code c} in an image, reached bit by bit. */
    public record View(MemoryImage image, long address, long stride, int containerBits) {
        public static View of(MemoryImage image, Case call, String letter, int containerBits) {
            Arguments arguments = call.arguments();
            return new View(
                    image, arguments.integer(letter + "_addr"), arguments.integer("ld" + letter), containerBits);
        }

        public long get(int row, int column) {
            long value = 0;
            for (int bit = 0; bit < containerBits; bit++) {
                long at = firstBit(row, column) + bit;
                value |= image.bits((int) (at / image.wordBits()), (int) (at % image.wordBits()), 1) << bit;
            }
            return value;
        }

        public long[][] getAll(int rows, int columns) {
            long[][] all = new long[rows][columns];
            for (int row = 0; row < rows; row++) {
                for (int column = 0; column < columns; column++) {
                    all[row][column] = get(row, column);
                }
            }
            return all;
        }

        public void set(int row, int column, long value) {
            for (int bit = 0; bit < containerBits; bit++) {
                long at = firstBit(row, column) + bit;
                image.setBits((int) (at / image.wordBits()), (int) (at % image.wordBits()), 1, value >> bit);
            }
        }

        private long firstBit(int row, int column) {
            return 8 * (address + row * stride) + (long) column * containerBits;
        }
    }
}
