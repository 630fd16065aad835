package org.hlscosim.cosim.cli;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.hlscosim.cosim.build.BuildCache;
import org.hlscosim.cosim.sweep.Shard;
import org.hlscosim.cosim.sweep.SlurmArray;
import org.hlscosim.cosim.sweep.SweepFolder;
import org.hlscosim.golden.sweep.Journal;
import org.hlscosim.golden.sweep.Study;
import org.hlscosim.golden.sweep.Sweep;
import org.hlscosim.model.input.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say where a sweep runs, and where it keeps its points until it is done. */
final class FarmOptions {
    private static final Duration BETWEEN_SAVES = Duration.ofMillis(250);

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Cores to use (default: all). Results do not depend on it.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--slurm", description = "Run the points as a Slurm job array, and wait for it.")
    private boolean slurm;

    @Option(names = "--shards", paramLabel = "N", description = "The tasks of that array (default: 16).")
    private int shards = 16;

    @Option(names = "--sbatch", paramLabel = "FLAG", description = "Pass one flag to sbatch: --sbatch=--partition=eda.")
    private List<String> sbatchFlags = new ArrayList<>();

    @Option(
            names = "--out-dir",
            paramLabel = "DIR",
            description =
                    "Where an unfinished sweep keeps its points (default: the cache; with --slurm, hlscosim-out).")
    private @Nullable Path outFolder;

    @Option(names = "--shard", hidden = true)
    private String shard = "";

    int threads() {
        return (int) Settings.requireInRange("--threads", threads, 1, 1024);
    }

    /** Whether this run is one task of a job array, which reports nothing. */
    boolean isTask() {
        return !shard.isEmpty();
    }

    SweepFolder folder(Study study, List<Path> inputs, Terminal terminal) {
        if (!slurm && !sbatchFlags.isEmpty()) {
            throw new BadInputException("--sbatch has no effect without --slurm");
        }
        Path parent = outFolder != null
                ? outFolder
                : slurm ? Path.of("hlscosim-out") : SweepFolder.inCache(BuildCache.ofUser(terminal.environment()));
        return SweepFolder.of(parent, study, inputs);
    }

    Journal journal(SweepFolder folder) {
        return new Journal(folder.path(), BETWEEN_SAVES);
    }

    /** Measures the points that are missing; in a task, only its own. {@code arguments} are those of this run. */
    void run(Sweep sweep, SweepFolder folder, List<String> arguments, Terminal terminal) {
        if (isTask()) {
            sweep.measure(Shard.parse(shard).pointsOf(sweep, folder), threads(), done -> {});
        } else if (slurm) {
            List<String> command = new ArrayList<>(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString()));
            command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
            command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
            command.addAll(arguments);
            int tasks = (int) Settings.requireInRange("--shards", shards, 1, 10_000);
            new SlurmArray(
                            folder,
                            command,
                            tasks,
                            sbatchFlags,
                            note -> terminal.err().println("hlscosim: " + note))
                    .complete(sweep);
        } else {
            int[] missing = sweep.missing();
            try (Progress progress = new Progress(terminal, "sweep", (long) sweep.done() + missing.length)) {
                sweep.measure(missing, threads(), progress);
            }
        }
    }
}
