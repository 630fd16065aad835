package org.hlscosim.cosim.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.hlscosim.cosim.report.HtmlReport;
import org.hlscosim.cosim.report.JsonReport;
import org.hlscosim.cosim.report.JunitReport;
import org.hlscosim.cosim.report.Report;
import org.hlscosim.cosim.report.RunReport;
import org.hlscosim.cosim.report.TextReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that write the report in other forms. */
final class ReportOptions {
    @Option(
            names = "--json",
            paramLabel = "FILE",
            description = "Also write the report as JSON; - for standard output.")
    private @Nullable Path json;

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write it as JUnit XML, for CI.")
    private @Nullable Path junit;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write it as one offline page, with charts.")
    private @Nullable Path html;

    @FunctionalInterface
    private interface Form {
        void write(Report report, OutputStream out) throws IOException;
    }

    private record Wanted(String flag, OutputFile file, Form form) {}

    /**
     * Reports each run that {@code work} hands over, and returns the exit status. Report files are written even if the
     * work fails, so that a script never reads an earlier run's pass.
     */
    int report(Terminal terminal, Collection<Path> inputs, Consumer<Consumer<RunReport>> work) {
        List<Wanted> files = new ArrayList<>();
        want(files, "--json", json, JsonReport::write);
        want(files, "--junit", junit, JunitReport::write);
        want(files, "--html", html, HtmlReport::write);
        files.forEach(wanted -> wanted.file().requireApartFrom(wanted.flag(), inputs));
        boolean printsText = files.stream().noneMatch(wanted -> wanted.file().isStandardOutput());
        List<RunReport> runs = new ArrayList<>();
        files.forEach(wanted -> wanted.file().supersede(out -> wanted.form().write(Report.UNFINISHED, out)));
        String error = Report.UNFINISHED.error();
        try {
            work.accept(run -> {
                runs.add(run);
                terminal.out().print(printsText ? TextReport.of(run) : "");
            });
            error = "";
        } catch (RuntimeException failure) {
            error = String.valueOf(failure.getMessage());
            throw failure;
        } finally {
            Report report = new Report(runs, error);
            files.forEach(wanted ->
                    wanted.file().write(terminal, out -> wanted.form().write(report, out)));
        }
        return ExitCode.of(new Report(runs, "").verdict());
    }

    private static void want(List<Wanted> files, String flag, @Nullable Path path, Form form) {
        if (path != null) {
            files.add(new Wanted(flag, new OutputFile(path), form));
        }
    }
}
