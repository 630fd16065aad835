package org.hlscosim.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;

/** Prints the tables of {@code bench/run}. Exits 1 if two sides computed different bits. */
public final class Main {
    /** One side's nanoseconds an operation, and the checksum of its results. */
    private record Result(double nanoseconds, long checksum) {}

    private Main() {}

    public static void main(String[] arguments) throws IOException, InterruptedException, RunnerException {
        if (List.of(arguments).equals(List.of("--formats"))) {
            compareFormats();
            return;
        }
        for (String argument : arguments) {
            if (!argument.contains("=")) {
                System.err.println("bench: " + argument + " is not NAME=PROGRAM; --formats stands alone");
                System.exit(2);
            }
        }
        Map<String, Map<String, Result>> sides = new LinkedHashMap<>();
        for (String argument : arguments) {
            String[] side = argument.split("=", 2);
            sides.put(side[0], run(side[1]));
        }
        List<String> differences = compareSides(sides);
        System.out.println(
                differences.isEmpty() ? "All sides computed the same bits." : String.join("\n", differences));
        System.exit(differences.isEmpty() ? 0 : 1);
    }

    private static List<String> compareSides(Map<String, Map<String, Result>> sides) throws RunnerException {
        print("Nanoseconds an operation, and that time over Java %s's%n%-22s %9s", Runtime.version(), "", "Java");
        sides.keySet().forEach(side -> print(" %20s", side));
        print("%n");
        List<String> differences = new ArrayList<>();
        for (Row row :
                Stream.concat(Row.HEADLINES.stream(), Row.GOLDENS.stream()).toList()) {
            Result java = measure(row);
            print("%-22s %9.3f", row.name(), java.nanoseconds);
            sides.forEach((side, results) -> {
                if (row.headline().equals("sgemm") && !side.equals("plain C")) {
                    print(" %20s", "");
                    return;
                }
                Result other = results.getOrDefault(row.headline(), new Result(Double.NaN, ~java.checksum));
                print(" %10.3f %8.2fx", other.nanoseconds, other.nanoseconds / java.nanoseconds);
                if (other.checksum != java.checksum) {
                    differences.add("FAIL " + row.name() + ": " + side + " did not compute the bits that Java did");
                }
            });
            print("%n");
        }
        return differences;
    }

    private static void compareFormats() throws RunnerException {
        print("Nanoseconds an operation on Java %s, and that time over the headline's%n", Runtime.version());
        for (Row headline : Row.HEADLINES) {
            double tuned = measure(headline).nanoseconds;
            print("%-30s %9.3f%n", headline.name(), tuned);
            for (Row variant : Row.VARIANTS) {
                if (variant.headline().equals(headline.name())) {
                    double nanoseconds = measure(variant).nanoseconds;
                    print("%-30s %9.3f %6.1fx%n", variant.name(), nanoseconds, nanoseconds / tuned);
                }
            }
        }
    }

    private static Result measure(Row row) throws RunnerException {
        double best = Timing.bestNanoseconds(row);
        Workload workload = Row.create(row.name());
        return new Result(best / (double) workload.operations(), Data.checksum(workload.results()));
    }

    /** Runs a program that prints {@code name nanoseconds ns checksum} for each row. */
    private static Map<String, Result> run(String program) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(program)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(program + " exited with status " + process.exitValue());
        }
        Map<String, Result> results = new HashMap<>();
        output.lines()
                .map(line -> line.split(" +"))
                .filter(fields -> fields.length == 4)
                .forEach(fields -> results.put(
                        fields[0], new Result(Double.parseDouble(fields[1]), Long.parseUnsignedLong(fields[3], 16))));
        return results;
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static void print(String format, Object... values) {
        System.out.printf(Locale.ROOT, format, values);
    }
}
