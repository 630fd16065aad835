package org.hlscosim.kernels.tilemove;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.hlscosim.axi.tile.TileAddress;
import org.hlscosim.axi.tile.TileType;
import org.hlscosim.model.config.Config;
import org.hlscosim.model.config.ConfigKey;
import org.hlscosim.model.input.BadInputException;

/** The word and element types. The defaults exercise every op, both nibbles, scaling and sign extension at once. */
record TileConfig(int wordBits, TileType data, TileType index) {
    private static final ConfigKey<Integer> MEM_BW =
            ConfigKey.integer("MEM_BW", 32, 512, 64, "bits in a word; a power of two");
    private static final ConfigKey<String> DATA_T =
            ConfigKey.choice("DATA_T", names(type -> true), "FP16", "type of the elements that move");
    private static final ConfigKey<String> INDEX_T =
            ConfigKey.choice("INDEX_T", names(TileType::isInteger), "S4X2", "type of the indices");

    static final List<ConfigKey<?>> KEYS = List.of(MEM_BW, DATA_T, INDEX_T);

    static TileConfig of(Config config) {
        int wordBits = config.get(MEM_BW);
        if (Integer.bitCount(wordBits) != 1) {
            throw new BadInputException("MEM_BW=" + wordBits + ": must be a power of two in 32..512");
        }
        return new TileConfig(wordBits, TileType.valueOf(config.get(DATA_T)), TileType.valueOf(config.get(INDEX_T)));
    }

    private static List<String> names(Predicate<TileType> wanted) {
        return Arrays.stream(TileType.values()).filter(wanted).map(Enum::name).toList();
    }

    /** A byte offset cannot pick a nibble. */
    boolean supports(Op op) {
        return !(op.countsBytes() && data.isPacked());
    }

    /** The element that a gather or scatter finds at an index. */
    TileAddress target(Op op, long base, long indexWord) {
        return op.countsBytes()
                ? TileAddress.displaced(base, indexWord, index)
                : TileAddress.indexed(base, index.displacement(indexWord), data);
    }
}
