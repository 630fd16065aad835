package org.hlscosim.cosim.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.hlscosim.cosim.build.BuildCache;
import org.hlscosim.cosim.project.Expectation;
import org.hlscosim.cosim.subject.Subjects;
import org.hlscosim.cosim.timing.AdapterSettings;
import org.hlscosim.cosim.timing.Measurements;
import org.hlscosim.cosim.timing.TimingHtml;
import org.hlscosim.cosim.timing.TimingJson;
import org.hlscosim.cosim.timing.TimingQuery;
import org.hlscosim.cosim.timing.TimingReport;
import org.hlscosim.cosim.timing.TimingText;
import org.hlscosim.cosim.timing.TimingVcd;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.Kernel;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.timing.BusSetup;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Count one call's words and bursts, and estimate its cycles.",
        footer = {
            "",
            "Examples:",
            "  hlscosim timing vmac --arg n_rows=64 --vcd vmac.vcd --html vmac.html",
            "  hlscosim timing vmac --arg b_addr=0    # B is A: half the reads, the same cycles",
            "  hlscosim timing vmac --calibrate cycles.csv"
        })
final class TimingCommand implements Callable<Integer> {
    private static final int MAX_LATENCY = 1_000_000;

    private final Terminal terminal;

    @Parameters(paramLabel = "KERNEL", description = "A built-in kernel, or a kernel of yours in a .java or .jar file.")
    private String kernelName = "";

    @Mixin
    private ConfigOptions config = new ConfigOptions();

    @Option(
            names = "--arg",
            paramLabel = "NAME=VALUE",
            description = "An argument of the call; the kernel chooses the others.")
    private List<String> arguments = new ArrayList<>();

    @Option(
            names = "--calibrate",
            paramLabel = "FILE",
            description = "Fit the model to measurements: a CSV with columns for arguments, and one named cycles.")
    private @Nullable Path measurements;

    @Option(names = "--set", paramLabel = "NAME=CYCLES", description = "Hold a constant of the model at a value.")
    private List<String> constants = new ArrayList<>();

    @Option(
            names = "--m-axi",
            paramLabel = "OPTION=N",
            description = "An option of the m_axi pragma, such as max_read_burst_length or latency; or port_bits.")
    private List<String> adapter = new ArrayList<>();

    @Option(
            names = "--memory-latency",
            paramLabel = "CYCLES",
            description = "How much later than in the next cycle the memory answers (default: 0).")
    private int memoryLatency;

    @Option(names = "--json", paramLabel = "FILE", description = "Also write this as JSON; - for standard output.")
    private @Nullable Path json;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write it as one offline page, with a timeline.")
    private @Nullable Path html;

    @Option(names = "--vcd", paramLabel = "FILE", description = "Write the timeline as a waveform, for GTKWave.")
    private @Nullable Path vcd;

    @FunctionalInterface
    private interface Form {
        void write(TimingReport report, OutputStream out) throws IOException;
    }

    private record Wanted(OutputFile file, Form form) {}

    TimingCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<Wanted> files = new ArrayList<>();
        want(files, "--json", json, TimingJson::write);
        want(files, "--html", html, TimingHtml::write);
        want(files, "--vcd", vcd, TimingVcd::write);
        TimingReport report = answer();
        if (files.stream().noneMatch(wanted -> wanted.file().isStandardOutput())) {
            terminal.out().print(TimingText.of(report));
        }
        files.forEach(wanted ->
                wanted.file().write(terminal, out -> wanted.form().write(report, out)));
        if (vcd != null && report.estimate() != null) {
            report.estimate()
                    .timeline()
                    .cutAt()
                    .ifPresent(cycle -> terminal.err()
                            .println("hlscosim: " + vcd + " ends at cycle " + cycle + ", at the limit of events"));
        }
        return ExitCode.AGREED;
    }

    private TimingReport answer() {
        if (SubjectOptions.isOwn(List.of(kernelName)) && !Expectation.isJavaFile(kernelName)) {
            throw new BadInputException(kernelName + ": timing takes its requests from a golden, so it needs a built-in"
                    + " kernel or a Kernel in a .java or .jar file");
        }
        Kernel kernel = Subjects.kernelNamed(kernelName, BuildCache.ofUser(terminal.environment()));
        Measurements measured = measurements == null ? null : Measurements.read(measurements, kernel.name());
        Map<String, String> settings = new LinkedHashMap<>(measured == null ? Map.of() : measured.config());
        settings.putAll(config.settings());
        ConfiguredKernel configured = ConfiguredKernel.of(kernel, settings);
        boolean needsCycles = measured != null || vcd != null || !constants.isEmpty() || memoryLatency != 0;
        if (needsCycles && configured.design().schedule().isEmpty()) {
            throw new BadInputException(
                    kernel.name() + " has no cycle model, which --calibrate, --set, --memory-latency and --vcd need");
        }
        BusSetup bus = new BusSetup(new AdapterSettings(Settings.parse("--m-axi", adapter)), (int)
                Settings.requireInRange("--memory-latency", memoryLatency, 0, MAX_LATENCY));
        return new TimingQuery(configured, Settings.parse("--arg", arguments), Settings.parse("--set", constants), bus)
                .answer(measured);
    }

    private void want(List<Wanted> files, String flag, @Nullable Path path, Form form) {
        if (path == null) {
            return;
        }
        OutputFile file = new OutputFile(path.normalize());
        file.requireApartFrom(flag, List.of(Path.of(kernelName), measurements == null ? Path.of("") : measurements));
        if (files.stream().anyMatch(wanted -> wanted.file().equals(file))) {
            throw new BadInputException(flag + " " + path + ": another flag writes there too");
        }
        files.add(new Wanted(file, form));
    }
}
