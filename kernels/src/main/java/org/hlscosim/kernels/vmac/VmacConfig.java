package org.hlscosim.kernels.vmac;

import java.util.List;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.fixedpoint.Overflow;
import org.hlscosim.fixedpoint.Quantization;
import org.hlscosim.model.config.Config;
import org.hlscosim.model.config.ConfigKey;
import org.hlscosim.model.input.BadInputException;

/**
 * A legal configuration, as the datapath's types.
 *
 * @param lanes complex elements in a word, PF
 * @param data one part of an element of A, B or alpha
 * @param accumulator one part of a term or a column's sum; it has twice the fraction bits, and wraps
 * @param output one part of an element of Y
 */
record VmacConfig(
        int wordBits,
        int addressBits,
        int lanes,
        FixedFormat data,
        FixedFormat accumulator,
        FixedFormat output,
        int maxColumns) {
    private static final int WIDEST_PART = 4096;

    private static final ConfigKey<Integer> MEM_BW =
            ConfigKey.integer("MEM_BW", 2, FixedFormat.MAX_WIDTH, 128, "bits in a memory word");
    private static final ConfigKey<Integer> MEM_AWIDTH =
            ConfigKey.integer("MEM_AWIDTH", 1, 32, 32, "bits in an address or a stride");
    private static final ConfigKey<Integer> DATA_BW =
            ConfigKey.integer("DATA_BW", 1, WIDEST_PART, 16, "bits in the real or imaginary part of an input");
    private static final ConfigKey<Integer> INT_BITS =
            ConfigKey.integer("INT_BITS", 0, WIDEST_PART, 6, "of those, the bits left of the point, sign included");
    private static final ConfigKey<Integer> ACC_BW =
            ConfigKey.integer("ACC_BW", 1, 4 * WIDEST_PART, 40, "bits in the accumulator, which wraps");
    private static final ConfigKey<Integer> OUT_BW = ConfigKey.integer(
                    "OUT_BW", 1, 4 * WIDEST_PART, 16, "bits in a part of a result; follows DATA_BW unless given")
            .defaultingTo(config -> config.get(DATA_BW));
    private static final ConfigKey<Boolean> Q_RND =
            ConfigKey.flag("Q_RND", true, "round results (AP_RND) rather than truncate (AP_TRN)");
    private static final ConfigKey<Boolean> O_SAT =
            ConfigKey.flag("O_SAT", true, "saturate results (AP_SAT) rather than wrap (AP_WRAP)");
    private static final ConfigKey<Integer> MAX_COLS =
            ConfigKey.integer("MAX_COLS", 1, 1 << 20, 1024, "columns that a reduction can hold");

    static final List<ConfigKey<?>> KEYS =
            List.of(MEM_BW, MEM_AWIDTH, DATA_BW, INT_BITS, ACC_BW, OUT_BW, Q_RND, O_SAT, MAX_COLS);

    static VmacConfig of(Config config) {
        int wordBits = config.get(MEM_BW);
        int dataBits = config.get(DATA_BW);
        int integerBits = config.get(INT_BITS);
        int accumulatorBits = config.get(ACC_BW);
        int outputBits = config.get(OUT_BW);
        int fractionBits = dataBits - integerBits;
        int lanes = wordBits / (2 * dataBits);

        if (Integer.bitCount(lanes) != 1) {
            throw new BadInputException("MEM_BW=" + wordBits + " holds " + lanes + " complex elements of DATA_BW="
                    + dataBits + ", but the lanes in a word must be a power of two; try MEM_BW="
                    + 2 * dataBits * Math.max(1, Integer.highestOneBit(lanes)));
        }
        if (fractionBits < 0) {
            throw new BadInputException("INT_BITS=" + integerBits + " must not exceed DATA_BW=" + dataBits);
        }
        String fraction = "the " + fractionBits + " fraction bits (DATA_BW - INT_BITS)";
        if (outputBits < fractionBits) {
            throw new BadInputException("OUT_BW=" + outputBits + " must hold " + fraction);
        }
        if (accumulatorBits <= fractionBits) {
            throw new BadInputException("ACC_BW=" + accumulatorBits + " must exceed " + fraction);
        }
        if (2L * outputBits * lanes > wordBits) {
            throw new BadInputException("OUT_BW=" + outputBits + " would lose results: " + lanes + " lanes of 2 x "
                    + outputBits + " bits do not fit MEM_BW=" + wordBits + "; OUT_BW can be at most "
                    + wordBits / (2 * lanes));
        }
        return new VmacConfig(
                wordBits,
                config.get(MEM_AWIDTH),
                lanes,
                FixedFormat.apFixed(dataBits, integerBits),
                FixedFormat.apFixed(accumulatorBits, accumulatorBits - 2 * fractionBits),
                FixedFormat.apFixed(outputBits, outputBits - fractionBits)
                        .withModes(
                                config.get(Q_RND) ? Quantization.AP_RND : Quantization.AP_TRN,
                                config.get(O_SAT) ? Overflow.AP_SAT : Overflow.AP_WRAP),
                config.get(MAX_COLS));
    }

    VmacConfig withTypes(FixedFormat otherData, FixedFormat otherAccumulator, FixedFormat otherOutput) {
        return new VmacConfig(wordBits, addressBits, lanes, otherData, otherAccumulator, otherOutput, maxColumns);
    }

    /** The count of word indices, at which they wrap. */
    long addressSpace() {
        return 1L << addressBits;
    }

    /** A word index as the hardware's pointer holds it. */
    long wrap(long word) {
        return word & (addressSpace() - 1);
    }

    int wordsFor(int columns) {
        return (columns + lanes - 1) / lanes;
    }
}
