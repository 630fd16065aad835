package org.hlscosim.kernels.vmac;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.hlscosim.axi.Fault;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.run.Call;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Golden;
import org.hlscosim.model.run.Outcome;
import org.hlscosim.model.stimulus.Dice;
import org.hlscosim.model.stimulus.Draft;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VmacTest {
    private static ConfiguredKernel anyConfiguration(Dice dice, int addressBits) {
        int data = dice.pick(List.of(1, 2, 7, 8, 12, 15, 16, 17, 18, 31, 32, 33, 64, 70));
        int lanes = 1 << dice.below(5);
        int wordBits = 2 * data * lanes + (dice.oneIn(2) ? 0 : dice.below(2 * data));
        int fraction = dice.between(0, data);
        Map<String, Object> keys = Map.of(
                "MEM_BW", wordBits,
                "MEM_AWIDTH", addressBits,
                "DATA_BW", data,
                "INT_BITS", data - fraction,
                "ACC_BW", dice.between(fraction + 1, 2 * data + 20),
                "OUT_BW", dice.between(Math.max(1, fraction), wordBits / (2 * lanes)),
                "Q_RND", dice.oneIn(2),
                "O_SAT", dice.oneIn(2),
                "MAX_COLS", dice.between(1, 100));
        Map<String, String> settings = new HashMap<>();
        keys.forEach((key, value) -> settings.put(key, value.toString()));
        return ConfiguredKernel.of(new Vmac(), settings);
    }

    private static Case generated(ConfiguredKernel kernel, long seed, long index) {
        Draft draft = new Draft(kernel.signature(), Map.of(), seed, index);
        kernel.design().stimulus().shape(draft);
        return draft.toCase();
    }

    @Property(seed = "1", tries = 120)
    void generatedCasesAreLegalOrMisalignedAndAgreeWithTheSlowModel(@ForAll long seed) {
        Dice dice = new Dice(seed, -1);
        ConfiguredKernel kernel = anyConfiguration(dice, dice.pick(List.of(1, 3, 6, 9, 16, 32)));
        Golden golden = kernel.design().newGolden();
        for (int index = 60; index < 79; index++) {
            Case given = generated(kernel, seed, index);
            Outcome outcome = Call.run(golden, kernel.signature(), given);
            if (given.name().contains("misaligned")) {
                assertThat(((Outcome.Refused) outcome).kind()).isEqualTo(Fault.Kind.ALIGNMENT);
            } else {
                assertThat(outcome)
                        .as("%s %s", kernel.config(), given.arguments())
                        .isEqualTo(new SlowVmac(kernel.config().values(), given).run());
            }
        }
    }

    /** In an address space of a few words, nearly every call overlaps and wraps. */
    @Property(seed = "2", tries = 150)
    void overlappingAndWrappingCallsAgreeWithTheSlowModel(@ForAll long seed) {
        Dice dice = new Dice(seed, -1);
        int addressBits = dice.between(5, 6);
        ConfiguredKernel kernel = anyConfiguration(dice, addressBits);
        VmacConfig config = VmacConfig.of(kernel.config());
        Golden golden = kernel.design().newGolden();
        for (int index = 0; index < 8; index++) {
            Draft draft = new Draft(kernel.signature(), Map.of(), seed, index);
            int bases = (1 << addressBits) / config.lanes();
            for (String operand : List.of("a", "b", "y")) {
                draft.integer(operand + "_addr", (long) dice.below(bases) * config.lanes());
                draft.integer(operand + "_rs", (long) (dice.below(bases) - bases / 2) * config.lanes());
            }
            boolean reduce = draft.flag("reduce", dice.oneIn(3));
            draft.integer("n_rows", dice.below(4));
            draft.integer("n_cols", dice.below(reduce ? config.maxColumns() + 1 : 80 * config.lanes()));
            draft.memory("mem", (1 << addressBits) - (dice.oneIn(8) ? 1 : 0));
            Case given = draft.toCase();
            Outcome outcome = Call.run(golden, kernel.signature(), given);
            SlowVmac slow = new SlowVmac(kernel.config().values(), given);
            if (outcome instanceof Outcome.Refused refused) {
                assertThatThrownBy(slow::run)
                        .hasMessageStartingWith(refused.kind().toString());
            } else {
                assertThat(outcome)
                        .as("%s %s", kernel.config(), given.arguments())
                        .isEqualTo(slow.run());
            }
        }
    }

    @Test
    void aThousandCasesReachEveryAim() {
        ConfiguredKernel kernel = ConfiguredKernel.of(new Vmac(), Map.of());
        List<String> words = new ArrayList<>();
        for (int index = 0; index < 1000; index++) {
            Case given = generated(kernel, 1, index);
            words.addAll(List.of(given.name().split("/", -1)));
            words.addAll(List.of(given.arguments().toString().split(" ", -1)));
        }
        assertThat(words)
                .contains("ties", "near-ties", "limits", "worst-case-sum", "ab-eq", "same-base", "in-place", "overlap")
                .contains("alpha-in-y", "misaligned-a_addr", "misaligned-y_rs", "n_rows=0", "n_cols=0", "n_cols=1024")
                .contains("n_cols=3", "a_rs=-4", "b_rs=0", "al_stride=-1");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            DATA_BW,    12, must be a power of two; try MEM_BW=96
            MEM_BW,     16, holds 0 complex elements
            INT_BITS,   17, must not exceed DATA_BW=16
            OUT_BW,     9,  must hold the 10 fraction bits
            OUT_BW,     17, OUT_BW can be at most 16
            ACC_BW,     10, must exceed the 10 fraction bits
            MEM_AWIDTH, 33, in 1..32
            """)
    void refusesAnIllegalConfiguration(String key, String value, String rule) {
        assertThatThrownBy(() -> ConfiguredKernel.of(new Vmac(), Map.of(key, value)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(rule);
    }
}
