package org.hlscosim.cosim.sweep;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.hlscosim.cosim.build.Children;
import org.hlscosim.cosim.project.FlagWords;
import org.hlscosim.golden.batch.AtExit;
import org.hlscosim.golden.batch.Tasks;
import org.hlscosim.golden.files.WholeFile;
import org.hlscosim.golden.sweep.Sweep;
import org.hlscosim.model.input.BadInputException;

/**
 * Runs a sweep as a Slurm job array, whose tasks write to the sweep's folder on a shared file system.
 *
 * @param command starts this same sweep on a node, and takes {@code --shard}
 * @param sbatchFlags the user's partition, account, limits and the like
 * @param notes takes a line for each submission
 */
public record SlurmArray(
        SweepFolder folder, List<String> command, int shards, List<String> sbatchFlags, Consumer<String> notes) {
    private static final int SUBMISSIONS = 3;

    /** Submits the shards that lack points, until none does. */
    public void complete(Sweep sweep) {
        int before = -1;
        // A task that meets a time limit leaves its points, so only rounds that add none count as failures.
        for (int fruitless = 0; sweep.missing().length > 0; sweep.catchUp()) {
            List<String> lacking = Arrays.stream(sweep.missing())
                    .map(point -> point % shards)
                    .distinct()
                    .sorted()
                    .mapToObj(Integer::toString)
                    .toList();
            fruitless = sweep.done() == before ? fruitless + 1 : 0;
            if (fruitless == SUBMISSIONS) {
                throw new BadInputException(SUBMISSIONS + " Slurm jobs in a row added no point; see "
                        + folder.path().resolve(lacking.get(0) + ".log")
                        + ". Every node needs that folder, this Java and this hlscosim. Run again to resume");
            }
            submitAndWait(lacking, before >= 0);
            before = sweep.done();
        }
    }

    private void submitAndWait(List<String> lacking, boolean again) {
        Path script = folder.path().resolve("task.sh");
        String text = "#!/bin/sh\nexec " + FlagWords.join(command) + " --shard \"$SLURM_ARRAY_TASK_ID/" + shards + "/"
                + folder.key() + "\"\n";
        WholeFile.write(script, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
        List<String> line = new ArrayList<>(List.of("sbatch", "--job-name=hlscosim-sweep"));
        line.addAll(sbatchFlags);
        line.addAll(List.of(
                "--parsable",
                "--wait",
                "--array=" + String.join(",", lacking),
                "--output=" + folder.path().toString().replace("%", "%%") + "/%a.log",
                script.toString()));
        Process sbatch = start(line);
        CompletableFuture<String> errors =
                Tasks.start(() -> sbatch.errorReader().lines().collect(Collectors.joining("\n")));
        String job = sbatch.inputReader().lines().findFirst().orElse("").replaceFirst(";.*", "");
        if (!job.matches("\\d+")) {
            throw new BadInputException("sbatch refused the job:\n" + Tasks.await(errors));
        }
        AtomicBoolean ended = new AtomicBoolean();
        AtExit cancellation = new AtExit(() -> {
            if (!ended.get()) {
                start(List.of("scancel", job)).onExit().join();
                sbatch.destroy();
            }
        });
        try (cancellation) {
            notes.accept("Slurm job " + job + (again ? " reruns " : " runs ") + lacking.size() + " of " + shards
                    + " shards");
            Children.statusOf(sbatch);
            ended.set(true);
        }
    }

    private static Process start(List<String> line) {
        try {
            return new ProcessBuilder(line).start();
        } catch (IOException failure) {
            throw new BadInputException(
                    "cannot run " + line.get(0) + "; --slurm needs a machine that can submit jobs", failure);
        }
    }
}
