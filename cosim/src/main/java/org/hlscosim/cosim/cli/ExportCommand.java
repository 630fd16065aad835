package org.hlscosim.cosim.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.hlscosim.cosim.export.CppExport;
import org.hlscosim.cosim.export.MemhExport;
import org.hlscosim.cosim.export.VectorSupply;
import org.hlscosim.cosim.subject.Subject;
import org.hlscosim.golden.batch.CaseSource;
import org.hlscosim.golden.stimulus.GeneratedCases;
import org.hlscosim.golden.vectors.GoldenVectors;
import org.hlscosim.golden.vectors.Statics;
import org.hlscosim.golden.vectors.VectorWriter;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Write golden vectors: the cases of verify, each with its right outcome.",
        footer = {
            "",
            "Examples:",
            "  hlscosim export vmac -o vectors.json --cases 500 -D DATA_BW=8 -D INT_BITS=3",
            "  hlscosim export vmac -o images --format memh",
            "  hlscosim export vmac -o vmac_test.cpp --format cpp"
        })
final class ExportCommand implements Callable<Integer> {
    /** The forms that vectors take. */
    enum Format {
        JSON,
        MEMH,
        CPP
    }

    private final Terminal terminal;

    @Parameters(paramLabel = "KERNEL", arity = "1..*", description = SubjectOptions.KERNEL_HELP)
    private List<String> kernelWords = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "PATH",
            description = "The file to write, or - for standard output; for memh, a folder.")
    private Path path = Path.of("");

    @Option(
            names = "--format",
            paramLabel = "json|memh|cpp",
            description =
                    "A vector file (the default), images for Verilog's $readmemh, or a self-checking C++ testbench.")
    private Format format = Format.JSON;

    @Mixin
    private SubjectOptions code = new SubjectOptions();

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
        new OutputFile(path).requireApartFrom("-o", code.inputFiles(kernelWords));
        try (Subject subject = code.open(kernelWords, cases.ranges(), terminal)) {
            export(subject);
        }
        return ExitCode.AGREED;
    }

    private void export(Subject subject) {
        ConfiguredKernel kernel = subject.kernel();
        GeneratedCases generated = cases.generate(subject);
        // With no expected side, the vectors record what the kernel does today.
        Implementation side = Objects.requireNonNullElseGet(subject.expected(), subject::csim);

        // Only a vector file can say where static variables start afresh.
        CaseSource source = format != Format.JSON && subject.hasState() ? Statics.chained(generated) : generated;
        OutputFile output = new OutputFile(path);
        try (Progress progress = new Progress(terminal, "export", cases.count())) {
            write(
                    subject,
                    side.name(),
                    output,
                    sink -> GoldenVectors.produce(source, side, threads.count(), vector -> {
                        sink.write(vector);
                        faults += vector.recorded() instanceof Outcome.Refused ? 1 : 0;
                        progress.accept(++written);
                    }));
        }
        if (!output.isStandardOutput()) {
            String counts = format == Format.JSON
                    ? written + " in all, " + faults + " of them illegal calls"
                    : (written - faults) + " in all, with " + faults + " illegal calls left out";
            terminal.out()
                    .println("wrote " + path + ": " + kernel.name() + " vectors from " + side.name() + " as " + format
                            + ", " + counts);
        }
    }

    private void write(Subject subject, String side, OutputFile output, VectorSupply vectors) {
        ConfiguredKernel kernel = subject.kernel();
        String origin = "hlscosim " + side + ", " + cases.describe();
        switch (format) {
            case JSON ->
                output.write(terminal, out -> {
                    VectorWriter writer =
                            new VectorWriter(out, kernel.name(), kernel.config(), kernel.signature(), origin);
                    vectors.giveTo(writer::write);
                    writer.finish();
                });
            case CPP ->
                output.write(terminal, out -> new CppExport(kernel, subject.kernelCall()).write(vectors, origin, out));
            case MEMH -> {
                if (output.isStandardOutput()) {
                    throw new BadInputException("--format memh writes many files, so -o must name a folder");
                }
                new MemhExport(kernel).write(vectors, origin, path);
            }
        }
    }
}
