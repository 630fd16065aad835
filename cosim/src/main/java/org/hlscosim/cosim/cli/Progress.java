package org.hlscosim.cosim.cli;

import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar on standard error, shown only on a terminal and only once a run has proved long. */
final class Progress implements LongConsumer, AutoCloseable {
    static final long UNKNOWN_TOTAL = -1;

    private static final int COLUMNS = 79;
    private static final long QUIET_NANOS = TimeUnit.MILLISECONDS.toNanos(700);

    private final Terminal terminal;
    private final String task;
    private final long total;
    private final long started = System.nanoTime();
    private @Nullable ProgressBar bar;

    Progress(Terminal terminal, String task, long total) {
        this.terminal = terminal;
        this.task = task;
        this.total = total;
    }

    @Override
    public void accept(long done) {
        if (bar == null && terminal.showsProgress() && System.nanoTime() - started > QUIET_NANOS) {
            bar = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(total)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(200)
                    .setConsumer(new ConsoleProgressBarConsumer(terminal.err(), COLUMNS))
                    .clearDisplayOnFinish()
                    .build();
        }
        if (bar != null) {
            bar.stepTo(done);
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
    }
}
