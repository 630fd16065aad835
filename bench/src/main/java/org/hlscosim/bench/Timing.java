package org.hlscosim.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times one row in a JVM of its own, with no flags but one that holds a golden to one core. */
@State(Scope.Thread)
@Fork(1)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
@SuppressWarnings("NullAway.Init")
public class Timing {
    @Param("requantize")
    public String row;

    private Workload workload;

    /** The fastest run after the warm-up, which is what the other sides report. */
    static double bestNanoseconds(Row row) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(Timing.class.getName())
                        .param("row", row.name())
                        .jvmArgs(
                                Row.GOLDENS.contains(row) ? new String[] {"-XX:ActiveProcessorCount=1"} : new String[0])
                        .verbosity(VerboseMode.SILENT)
                        .shouldFailOnError(true)
                        .build())
                .runSingle()
                .getPrimaryResult()
                .getStatistics()
                .getMin();
    }

    @Setup
    public void prepare() {
        workload = Row.create(row);
    }

    @Benchmark
    public Object run() {
        return workload.run();
    }
}
