package org.hlscosim.cosim.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.hlscosim.axi.Burst;
import org.hlscosim.cosim.csim.CsimOptions;
import org.hlscosim.cosim.rtl.CycleTable;
import org.hlscosim.cosim.rtl.RtlSettings;
import org.hlscosim.cosim.rtl.RtlSubject;
import org.hlscosim.cosim.rtl.bench.Conditions;
import org.hlscosim.cosim.subject.Subject;
import org.hlscosim.golden.check.CheckResult;
import org.hlscosim.model.input.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that put Verilog in the place of the C++. */
final class RtlOptions {
    private static final int DEFAULT_STALL_PERCENT = 25;
    private static final int DEFAULT_HANG_CYCLES = 1_000_000;

    @Option(names = "--rtl", paramLabel = "DIR", description = "Check the Verilog in this folder, under Verilator.")
    private @Nullable Path folder;

    @Option(names = "--rtl-top", paramLabel = "MODULE", description = "Its top module (default: the kernel's name).")
    private @Nullable String top;

    @Option(
            names = "--stalls",
            paramLabel = "PERCENT",
            description = "How often its channels are stalled (default: 25; 0 with --cycles).")
    private @Nullable Integer stalls;

    @Option(names = "--stall-seed", paramLabel = "S", description = "Chooses stalls and buffer addresses (default: 1).")
    private @Nullable Long seed;

    @Option(names = "--slave-latency", paramLabel = "CYCLES", description = "Delay every m_axi answer (default: 0).")
    private @Nullable Integer latency;

    @Option(names = "--align", paramLabel = "BYTES", description = "Align m_axi buffers (default: to the widest port).")
    private @Nullable Integer alignment;

    @Option(
            names = "--hang-cycles",
            paramLabel = "N",
            description = "Call it a hang after this many cycles without a transfer (default: 1000000).")
    private @Nullable Integer hangCycles;

    @Option(names = "--plain-axi", description = "Accept any AXI4 master, not only one that acts as Vitis's do.")
    private boolean plainAxi;

    @Option(names = "--cycles", paramLabel = "FILE", description = "Write the measured cycles as CSV.")
    private @Nullable Path cyclesFile;

    private final CycleTable cycles = new CycleTable();

    boolean isGiven() {
        return folder != null;
    }

    /** Refuses flags that are out of range or would do nothing, before anything is built. */
    void validate(SubjectOptions code, Collection<Path> inputs) {
        if (folder == null && (cyclesFile != null || !given().isEmpty())) {
            throw new BadInputException((cyclesFile != null ? "--cycles" : given().get(0)) + " needs --rtl DIR");
        }
        if (folder != null && code.source() != null) {
            throw new BadInputException("--rtl would never run --source " + code.source() + "; give one of them");
        }
        if (cyclesFile != null) {
            new OutputFile(cyclesFile).requireApartFrom("--cycles", inputs);
        }
        conditions();
    }

    /** The subject with its Verilog as the checked side, if there is any. The result owns {@code subject}. */
    Subject around(Subject subject, CsimOptions running, Terminal terminal) {
        if (folder == null) {
            return subject;
        }
        try {
            return new RtlSubject(
                    subject,
                    new RtlSettings(
                            folder,
                            Objects.requireNonNullElse(
                                    top, subject.kernel().name().replace('-', '_')),
                            conditions(),
                            running,
                            terminal.environment(),
                            cyclesFile == null ? (arguments, count) -> {} : cycles::add));
        } catch (RuntimeException failure) {
            subject.close();
            throw failure;
        }
    }

    /** Writes what a run of Verilog leaves behind: its cycles, and a waveform for each finding. */
    void save(Subject subject, CheckResult result, Path outFolder, Terminal terminal) {
        if (subject instanceof RtlSubject verilog) {
            verilog.saveWaveforms(result.findings(), outFolder);
        }
        if (cyclesFile != null) {
            new OutputFile(cyclesFile)
                    .write(terminal, out -> cycles.write(subject.kernel().signature(), out));
        }
    }

    /** The words that make {@code replay} run the same Verilog in the same way. */
    List<String> repeat(Path outFolder) {
        if (folder == null) {
            return List.of();
        }
        List<String> words = new ArrayList<>(List.of("--rtl", ShellWords.path(folder)));
        words.addAll(given());
        add(words, "--out-dir", outFolder.equals(Again.DEFAULT_FOLDER) ? null : ShellWords.path(outFolder));
        return words;
    }

    private List<String> given() {
        List<String> words = new ArrayList<>();
        add(words, "--rtl-top", top);
        add(words, "--stalls", stalls == null && cyclesFile == null ? null : stallPercent());
        add(words, "--stall-seed", seed);
        add(words, "--slave-latency", latency);
        add(words, "--align", alignment);
        add(words, "--hang-cycles", hangCycles);
        words.addAll(plainAxi ? List.of("--plain-axi") : List.of());
        return words;
    }

    private static void add(List<String> words, String flag, @Nullable Object value) {
        if (value != null) {
            words.addAll(List.of(flag, value.toString()));
        }
    }

    private int stallPercent() {
        return inRange("--stalls", stalls, cyclesFile == null ? DEFAULT_STALL_PERCENT : 0, 0, 90);
    }

    private Conditions conditions() {
        int bytes = inRange("--align", alignment, 1, 1, Burst.PAGE_BYTES);
        if (Integer.bitCount(bytes) != 1) {
            throw new BadInputException("--align " + bytes + ": must be a power of two");
        }
        int patience = inRange("--hang-cycles", hangCycles, DEFAULT_HANG_CYCLES, 1000, Integer.MAX_VALUE);
        return new Conditions(
                stallPercent(),
                Objects.requireNonNullElse(seed, 1L),
                inRange("--slave-latency", latency, 0, 0, patience / 2),
                bytes,
                patience,
                !plainAxi);
    }

    private static int inRange(String flag, @Nullable Integer value, int otherwise, int min, int max) {
        return value == null ? otherwise : (int) Settings.requireInRange(flag, value, min, max);
    }
}
