package org.hlscosim.kernels.gemm;

import java.util.List;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.kernels.matmul.Storage;
import org.hlscosim.model.config.Config;
import org.hlscosim.model.config.ConfigKey;
import org.hlscosim.model.input.BadInputException;

/** A legal configuration. */
record GemmConfig(int wordBits, FixedFormat a, FixedFormat b, FixedFormat accumulator, FixedFormat c) {
    private static final ConfigKey<Integer> MEM_BW =
            ConfigKey.integer("MEM_BW", 32, 512, 128, "bits in a memory word, a power of two");

    // The defaults leave no path idle: spare container bits, nibbles, and two casts that both round and saturate.
    private static final ConfigKey<FixedFormat> A_T = type("A_T", "ap_fixed<12,4>", "an element of A, up to 64 bits");
    private static final ConfigKey<FixedFormat> B_T = type("B_T", "ap_fixed<4,1>", "an element of B, up to 64 bits");
    private static final ConfigKey<FixedFormat> ACC_T =
            type("ACC_T", "ap_fixed<16,7,AP_RND_CONV,AP_SAT>", "the accumulator, whose modes apply at every step");
    private static final ConfigKey<FixedFormat> C_T =
            type("C_T", "ap_fixed<13,6,AP_RND,AP_SAT>", "an element of C, up to 64 bits");

    static final List<ConfigKey<?>> KEYS = List.of(MEM_BW, A_T, B_T, ACC_T, C_T);

    private static ConfigKey<FixedFormat> type(String name, String byDefault, String meaning) {
        return ConfigKey.apType(name, FixedFormat.parse(byDefault), meaning);
    }

    static GemmConfig of(Config config) {
        int wordBits = config.get(MEM_BW);
        if (Integer.bitCount(wordBits) != 1) {
            throw new BadInputException("MEM_BW=" + wordBits + " must be a power of two: 32, 64, 128, 256 or 512");
        }
        for (ConfigKey<FixedFormat> key : List.of(A_T, B_T, C_T)) {
            if (config.get(key).width() > Long.SIZE) {
                throw new BadInputException(key.name() + "=" + config.get(key)
                        + " does not fit the widest container, of 64 bits; only ACC_T may be wider");
            }
        }
        FixedFormat accumulator = config.get(ACC_T);
        for (ConfigKey<FixedFormat> key : List.of(A_T, B_T)) {
            if (accumulator.integer() && !config.get(key).integer()) {
                throw new BadInputException("ACC_T=" + accumulator
                        + " may be an integer type only if A_T and B_T are, but " + key.name() + "=" + config.get(key));
            }
        }
        return new GemmConfig(wordBits, config.get(A_T), config.get(B_T), accumulator, config.get(C_T));
    }

    Storage storage() {
        return new Storage(
                Storage.Slot.holding(a.width()),
                Storage.Slot.holding(b.width()),
                Storage.Slot.holding(c.width()),
                false);
    }
}
