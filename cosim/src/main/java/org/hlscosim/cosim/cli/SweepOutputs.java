package org.hlscosim.cosim.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.hlscosim.cosim.report.JsonReport;
import org.hlscosim.cosim.report.Report;
import org.hlscosim.cosim.sweep.HeatMap;
import org.hlscosim.cosim.sweep.SweepFiles;
import org.hlscosim.cosim.sweep.SweepPage;
import org.hlscosim.cosim.sweep.SweepReport;
import org.hlscosim.cosim.sweep.SweepText;
import org.hlscosim.golden.sweep.Grid;
import org.hlscosim.model.input.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say where a sweep's report goes. */
final class SweepOutputs {
    @Option(
            names = "--csv",
            paramLabel = "FILE",
            description = "Write a row for each legal point; - for standard output.")
    private @Nullable Path csv;

    @Option(names = "--json", paramLabel = "FILE", description = "Write the whole report as JSON.")
    private @Nullable Path json;

    @Option(names = "--html", paramLabel = "FILE", description = "Write a page with the front and a heat map.")
    private @Nullable Path html;

    @Option(
            names = "--heat-map",
            paramLabel = "X,Y",
            split = ",",
            description = "Its axes, such as ACC_T.W,ACC_T.I (default: the two longest).")
    private List<String> heatMapAxes = new ArrayList<>();

    private Map<String, OutputFile> files() {
        Map<String, OutputFile> files = new LinkedHashMap<>();
        Optional.ofNullable(csv).ifPresent(path -> files.put("--csv", new OutputFile(path)));
        Optional.ofNullable(json).ifPresent(path -> files.put("--json", new OutputFile(path)));
        Optional.ofNullable(html).ifPresent(path -> files.put("--html", new OutputFile(path)));
        return files;
    }

    /** Refuses, before any work, what could not be written. */
    void requireSound(Grid grid, List<Path> inputs) {
        HeatMap.of(grid, heatMapAxes);
        Set<Path> targets = new HashSet<>();
        files().forEach((flag, file) -> {
            file.requireApartFrom(flag, inputs);
            if (!targets.add(file.path().toAbsolutePath().normalize())) {
                throw new BadInputException(flag + " " + file.path() + " is where another report goes");
            }
        });
    }

    void write(SweepReport report, Terminal terminal) {
        Map<String, OutputFile> files = files();
        if (files.values().stream().noneMatch(OutputFile::isStandardOutput)) {
            terminal.out().print(SweepText.of(report));
        } else {
            terminal.err().print(SweepText.refusals(report.ranking()));
        }
        files.forEach((flag, file) -> file.write(terminal, out -> {
            switch (flag) {
                case "--csv" -> SweepFiles.writeCsv(report, out);
                case "--json" -> SweepFiles.writeJson(report, out);
                default -> new SweepPage(report, HeatMap.of(report.study().grid(), heatMapAxes)).write(out);
            }
        }));
    }

    /** As {@link OutputFile#supersede}. */
    void start() {
        if (json != null) {
            new OutputFile(json).supersede(out -> JsonReport.write(Report.UNFINISHED, out));
        }
    }

    /** Leaves no earlier run's answer in the JSON, where a script would take it for this one's. */
    void writeFailure(String message, List<Path> inputs, Terminal terminal) {
        OutputFile file = files().get("--json");
        if (file != null) {
            file.requireApartFrom("--json", inputs);
            file.write(terminal, out -> JsonReport.write(new Report(List.of(), message), out));
        }
    }
}
