package org.hlscosim.model.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.input.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigTest {
    private static final ConfigKey<Integer> IN = ConfigKey.integer("IN_BW", 1, 64, 16, "");
    private static final List<ConfigKey<?>> KEYS = List.of(
            IN,
            ConfigKey.integer("OUT_BW", 1, 64, 16, "").defaultingTo(config -> config.get(IN)),
            ConfigKey.flag("ROUND", false, ""),
            ConfigKey.apType("ACC_T", FixedFormat.apInt(32), ""),
            ConfigKey.choice("DATA_T", List.of("U8", "FP16"), "U8", ""));

    @Test
    void printsWhatItParsedRatherThanWhatWasTyped() {
        Config config = Config.of(
                KEYS, Map.of("IN_BW", " 010", "ROUND", "TRUE", "ACC_T", "ap_fixed< 16, 6 >", "DATA_T", "fp16"));
        assertThat(config).hasToString("IN_BW=10 OUT_BW=10 ROUND=true ACC_T=ap_fixed<16,6> DATA_T=FP16");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            in_bw  | 8                    | did you mean IN_BW?
            IN_BW  | 65                   | IN_BW="65": must be a whole number in 1..64
            IN_BW  | 99999999999999999999 | must be a whole number
            IN_BW  | 8; int x             | must be a whole number
            ROUND  | maybe                | must be true, false, 1 or 0
            ACC_T  | ap_int<8> x          | ACC_T=
            DATA_T | FP17                 | did you mean FP16?
            """)
    void refusesWithTheKeyAndTheRule(String key, String value, String message) {
        assertThatThrownBy(() -> Config.of(KEYS, Map.of(key, value)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
