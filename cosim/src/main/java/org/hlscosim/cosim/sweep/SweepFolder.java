package org.hlscosim.cosim.sweep;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.hlscosim.cosim.build.BuildCache;
import org.hlscosim.cosim.build.FileTrees;
import org.hlscosim.cosim.build.Fingerprint;
import org.hlscosim.golden.sweep.Study;

/** Where an unfinished sweep keeps its points. The name changes with anything that could change a figure. */
public record SweepFolder(Path path) {
    private static final String PREFIX = "sweep-";
    private static final Duration KEPT = Duration.ofDays(30);

    /** The folder of a study inside {@code parent}. {@code files} are the user's that it reads. */
    public static SweepFolder of(Path parent, Study study, List<Path> files) {
        Fingerprint key = new Fingerprint()
                .add(study.kernelName())
                .add(study.grid().definitions().toString())
                .add(study.facts().toString())
                .add(study.identity());
        List<File> decisive = new ArrayList<>();
        files.forEach(file -> decisive.add(file.toFile()));
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .sorted()
                .forEach(jar -> decisive.add(new File(jar)));
        decisive.forEach(file -> key.add(file.getName() + " " + file.length() + " " + file.lastModified()));
        return new SweepFolder(parent.resolve(PREFIX + key.hex()).toAbsolutePath());
    }

    /** The part of the cache for sweeps, without what has lain there for a month. */
    public static Path inCache(BuildCache cache) {
        Path parent = cache.subfolder("sweeps");
        for (File entry : Objects.requireNonNullElse(parent.toFile().listFiles(), new File[0])) {
            if (entry.lastModified() < System.currentTimeMillis() - KEPT.toMillis()) {
                FileTrees.remove(entry.toPath());
            }
        }
        return parent;
    }

    public String key() {
        return path.toFile().getName().substring(PREFIX.length());
    }

    public void remove() {
        FileTrees.remove(path);
    }
}
