package org.hlscosim.cosim.rtl;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hlscosim.cosim.glue.KernelCall;
import org.hlscosim.cosim.subject.Subject;
import org.hlscosim.golden.check.Comparison;
import org.hlscosim.golden.check.Finding;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;
import org.hlscosim.model.stimulus.Bound;

/** A kernel whose checked side is its Verilog. With no other expected side, its own C++ is that. */
public final class RtlSubject implements Subject {
    private final Subject kernel;
    private final Rtl rtl;
    private final List<String> waveforms = new ArrayList<>();

    /** Builds the Verilog, or takes it from the cache. It then owns {@code kernel}. */
    public RtlSubject(Subject kernel, RtlSettings settings) {
        this.kernel = kernel;
        rtl = new Rtl(kernel.kernel().signature(), kernel::withoutIgnored, settings);
    }

    /** Writes a VCD file for each finding, which {@link #facts} then lists. Losing one must not lose the finding. */
    public void saveWaveforms(List<Finding> findings, Path folder) {
        for (Finding finding : findings) {
            Path file =
                    folder.resolve(kernel().name().replaceAll("[^\\w-]", "_") + "-" + finding.caseNumber() + ".vcd");
            try {
                if (ranOnRtl(finding) && rtl.saveWaveform(finding.vectors(), file)) {
                    waveforms.add(file.toString());
                }
            } catch (BadInputException problem) {
                waveforms.add("none (" + problem.getMessage() + ")");
                return;
            }
        }
    }

    @Override
    public ConfiguredKernel kernel() {
        return kernel.kernel();
    }

    @Override
    public Implementation expected() {
        Implementation expected = kernel.expected();
        return expected == null ? kernel.csim() : expected;
    }

    @Override
    public Implementation csim() {
        return rtl;
    }

    @Override
    public Map<String, Bound> bounds() {
        return kernel.bounds();
    }

    @Override
    public Comparison comparison() {
        return kernel.comparison();
    }

    @Override
    public Map<String, String> facts() {
        Map<String, String> facts =
                new LinkedHashMap<>(kernel.expected() == null ? kernel.csim().provenance() : Map.of());
        facts.putAll(kernel.facts());
        if (!waveforms.isEmpty()) {
            facts.put("waveform", String.join(", ", waveforms));
        }
        return facts;
    }

    @Override
    public Outcome withoutIgnored(Outcome outcome) {
        return kernel.withoutIgnored(outcome);
    }

    /** Only a call on which the expected side failed can be illegal. */
    @Override
    public String advice(List<Finding> findings) {
        return kernel.advice(
                findings.stream().filter(finding -> !ranOnRtl(finding)).toList());
    }

    private static boolean ranOnRtl(Finding finding) {
        return finding.failedCase().recorded() instanceof Outcome.Completed;
    }

    @Override
    public boolean hasState() {
        return kernel.hasState();
    }

    @Override
    public KernelCall kernelCall() {
        return kernel.kernelCall();
    }

    @Override
    public void close() {
        rtl.close();
        kernel.close();
    }
}
