package org.hlscosim.cosim.cli;

import picocli.CommandLine.Option;

/** The flag that limits parallel work. */
final class ThreadOptions {
    private static final int DEFAULT_AT_MOST = 8;
    private static final int AT_MOST = 1024;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Cores to use (default: all, up to 8). Results do not depend on it.")
    private int threads = Math.min(DEFAULT_AT_MOST, Runtime.getRuntime().availableProcessors());

    int count() {
        return (int) Settings.requireInRange("--threads", threads, 1, AT_MOST);
    }
}
