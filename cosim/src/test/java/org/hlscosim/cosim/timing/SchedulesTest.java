package org.hlscosim.cosim.timing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.hlscosim.golden.stimulus.GeneratedCases;
import org.hlscosim.model.BuiltInKernels;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.Design;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.timing.BusSetup;
import org.hlscosim.model.timing.Estimate;
import org.hlscosim.model.timing.ObservedCall;
import org.hlscosim.model.timing.PipelineModel;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchedulesTest {
    private static final int CASES = 80;

    @ParameterizedTest
    @CsvSource({
        "vmac, MEM_BW, 128",
        "vmac, MEM_AWIDTH, 6",
        "gemm, MEM_BW, 32",
        "gemm, C_T, ap_int<4>",
        "sgemm, MEM_BW, 512",
        "dma-copy, MEM_BW, 64"
    })
    void issueEveryWordOfEveryLegalCall(String kernel, String key, String value) {
        Design design = ConfiguredKernel.of(BuiltInKernels.named(kernel), Map.of(key, value))
                .design();
        PipelineModel model =
                new PipelineModel(design.schedule().orElseThrow(), new BusSetup(UnaryOperator.identity(), 0));
        GeneratedCases cases = new GeneratedCases(design, Map.of(), 5, CASES);
        int legal = 0;
        for (int index = 0; index < CASES; index++) {
            Optional<ObservedCall> call =
                    ObservedCall.ifLegal(design.newGolden(), design.signature(), cases.get(index));
            if (call.isPresent()) {
                legal++;
                Estimate estimate = model.estimate(call.get(), Map.of(), 0);
                assertThat(estimate.stallCycles()).isZero();
                assertThat(estimate.channels()).allMatch(load -> load.beats() == load.words());
                ObservedCall again = new Calls(design).with(asText(call.get().arguments()));
                assertThat(model.estimate(again, Map.of(), 0).cycles()).isEqualTo(estimate.cycles());
            }
        }
        assertThat(legal).isGreaterThan(CASES / 2);
    }

    private static Map<String, String> asText(Arguments arguments) {
        Map<String, String> text = new HashMap<>();
        for (int i = 0; i < arguments.ports().size(); i++) {
            text.put(arguments.ports().get(i).name(), arguments.values().get(i).toString());
        }
        return text;
    }
}
