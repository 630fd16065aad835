package org.hlscosim.cosim.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.hlscosim.golden.check.GoldenImplementation;
import org.hlscosim.golden.stimulus.GeneratedCases;
import org.hlscosim.golden.vectors.GoldenVectors;
import org.hlscosim.golden.vectors.VectorWriter;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.run.Outcome;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Write golden vectors: the cases of verify, each with its right outcome.",
        footer = {"", "Example:", "  hlscosim export vmac -o vectors.json --cases 500 -D DATA_BW=8 -D INT_BITS=3"})
final class ExportCommand implements Callable<Integer> {
    /** The forms that vectors take. */
    enum Format {
        JSON
    }

    private final Terminal terminal;

    @Parameters(paramLabel = "KERNEL", description = "A built-in kernel; 'describe' lists them.")
    private String kernelName = "";

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "PATH",
            description = "The file to write; - for standard output.")
    private Path path = Path.of("");

    @Option(names = "--format", paramLabel = "json", description = "The form of the vectors (default: json).")
    private Format format = Format.JSON;

    @Mixin
    private ConfigOptions config = new ConfigOptions();

    @Mixin
    private CaseOptions cases = new CaseOptions(100);

    @Mixin
    private ThreadOptions threads = new ThreadOptions();

    private long written;
    private long faults;

    ExportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        ConfiguredKernel kernel = config.configure(kernelName);
        GeneratedCases generated = cases.generate(kernel);
        OutputFile output = new OutputFile(path);
        try (Progress progress = new Progress(terminal, "export", cases.count())) {
            output.write(terminal, out -> {
                VectorWriter writer = new VectorWriter(
                        out,
                        kernel.name(),
                        kernel.config(),
                        kernel.signature(),
                        "hlscosim golden, " + cases.describe());
                GoldenVectors.produce(generated, new GoldenImplementation(kernel.design()), threads.count(), vector -> {
                    writer.write(vector);
                    faults += vector.recorded() instanceof Outcome.Refused ? 1 : 0;
                    progress.accept(++written);
                });
                writer.finish();
            });
        }
        if (!output.isStandardOutput()) {
            terminal.out()
                    .println("wrote " + path + ": " + kernel.name() + " vectors as " + format + ", " + written
                            + " in all, " + faults + " of them illegal calls");
        }
        return ExitCode.AGREED;
    }
}
