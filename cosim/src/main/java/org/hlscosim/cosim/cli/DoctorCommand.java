package org.hlscosim.cosim.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.hlscosim.cosim.build.BuildCache;
import org.hlscosim.cosim.build.CxxCompiler;
import org.hlscosim.cosim.build.Scratch;
import org.hlscosim.cosim.csim.Csim;
import org.hlscosim.cosim.csim.CsimOptions;
import org.hlscosim.cosim.report.JsonReport;
import org.hlscosim.cosim.report.TextTable;
import org.hlscosim.golden.check.CheckResult;
import org.hlscosim.golden.check.Comparison;
import org.hlscosim.golden.check.CrossCheck;
import org.hlscosim.golden.check.Sides;
import org.hlscosim.golden.check.Verdict;
import org.hlscosim.golden.stimulus.GeneratedCases;
import org.hlscosim.model.BuiltInKernels;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.Design;
import org.hlscosim.model.input.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Check the tools: Java, the C++ compiler, the ap headers, the cache, and a trial run.")
final class DoctorCommand implements Callable<Integer> {
    private static final int TRIAL_CASES = 20;

    private final Terminal terminal;
    private final List<List<String>> rows = new ArrayList<>();
    private boolean healthy = true;

    @Mixin
    private HeaderOptions headers = new HeaderOptions();

    @Mixin
    private JsonOption json = new JsonOption();

    DoctorCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        check("java", () -> Runtime.version() + " in " + System.getProperty("java.home"));
        check("compiler", () -> CxxCompiler.ofUser(terminal.environment()).version());
        check("cache", this::tryCache);
        check("headers", () -> headers.toolchain(terminal).headers().description());
        if (healthy) {
            check("trial", this::tryKernel);
        }
        json.answer(terminal, TextTable.of(rows), out -> {
            try (JsonGenerator generator = JsonReport.generator(out)) {
                generator.writeStartObject();
                generator.writeBooleanField("ok", healthy);
                JsonReport.writeRows(generator, "checks", List.of("status", "name", "detail"), rows);
                generator.writeEndObject();
                generator.writeRaw('\n');
            }
        });
        return healthy ? ExitCode.AGREED : ExitCode.BAD_INPUT;
    }

    private void check(String name, Supplier<String> probe) {
        try {
            rows.add(List.of("ok", name, probe.get()));
        } catch (BadInputException problem) {
            healthy = false;
            rows.add(List.of("PROBLEM", name, String.valueOf(problem.getMessage())));
        }
    }

    private String tryCache() {
        BuildCache cache = BuildCache.ofUser(terminal.environment());
        new Scratch(cache).close();
        return cache.folder().toString();
    }

    private String tryKernel() {
        ConfiguredKernel kernel = ConfiguredKernel.of(BuiltInKernels.all().get(0), Map.of());
        Design design = kernel.design();
        try (Csim csim = Csim.ofTwin(kernel, headers.toolchain(terminal), CsimOptions.of(null))) {
            CheckResult result = new CrossCheck(
                            Sides.verifying(design, csim), new Comparison(design.signature(), design.elements()), 1, 1)
                    .run(new GeneratedCases(design, Map.of(), GeneratedCases.DEFAULT_SEED, TRIAL_CASES), done -> {});
            if (result.verdict() != Verdict.PASS) {
                throw new BadInputException(
                        kernel.name() + " fails with these tools; see 'verify " + kernel.name() + "'");
            }
        }
        return kernel.name() + " compiles, loads through JNA and agrees on " + TRIAL_CASES + " cases";
    }
}
