package org.hlscosim.cosim.build;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.hlscosim.golden.batch.AtExit;
import org.hlscosim.golden.batch.Tasks;
import org.hlscosim.model.input.BadInputException;

/**
 * A program that builds need. No shell stands between, so an argument stays one argument.
 *
 * @param ifMissing what to tell a user who lacks it
 */
public record Tool(List<String> command, String ifMissing) {
    private static final int ERROR_LINES_SHOWN = 20;
    private static final int ERROR_COLUMNS_SHOWN = 400;
    private static final Pattern OUT_OF_RESOURCES = Pattern.compile(
            "No space left on device|Disk quota exceeded"
                    + "|Killed signal terminated|terminated with signal|out of memory allocating|memory exhausted|Cannot allocate memory");

    /** A program of GNU Binutils, which g++ needs too. */
    public static Tool binutils(String name) {
        return new Tool(List.of(name), "cannot run " + name + ": install binutils");
    }

    /**
     * Runs it and returns its standard output.
     *
     * @param task what it was asked to do, as in {@code compile fir.cpp}
     * @throws BadInputException if it is missing, or with its errors from the first real one
     */
    public byte[] run(String task, List<String> arguments) {
        Process process = start(arguments);
        AtExit killer = new AtExit(() -> Children.kill(process));
        try (killer;
                InputStream output = process.getInputStream()) {
            process.getOutputStream().close();
            CompletableFuture<String> errors = Tasks.start(() -> readAll(process.getErrorStream()));
            byte[] result = output.readAllBytes();
            int status = Children.statusOf(process);
            if (status != 0) {
                throw failure(task, status, Tasks.await(errors));
            }
            return result;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Where the machine is at fault and not the code, the cause is an {@link IOException}. */
    private BadInputException failure(String task, int status, String errors) {
        String cannot = this + " cannot " + task;
        if (status > Children.SIGNALLED) {
            String reason = "it was killed by signal " + (status - Children.SIGNALLED);
            return new BadInputException(cannot + ": " + reason, new IOException(reason));
        }
        return errors.lines()
                .filter(OUT_OF_RESOURCES.asPredicate())
                .findFirst()
                .map(line -> new BadInputException(cannot + ": " + line, new IOException(line)))
                .orElseGet(() -> new BadInputException(cannot + ":\n" + firstErrors(errors)));
    }

    private Process start(List<String> arguments) {
        List<String> line = new ArrayList<>(command);
        line.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(line);
        builder.environment().put("LC_ALL", "C");
        try {
            return builder.start();
        } catch (IOException failure) {
            throw new BadInputException(ifMissing, failure);
        }
    }

    private static String readAll(InputStream stream) {
        try (stream) {
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static String firstErrors(String diagnostics) {
        List<String> lines = diagnostics.lines().toList();
        int first = 0;
        while (first < lines.size()
                && !lines.get(first).matches(".*(error: |undefined reference|required from here).*")) {
            first++;
        }
        List<String> shown = new ArrayList<>();
        for (int i = first == lines.size() ? 0 : first; i < lines.size() && shown.size() < ERROR_LINES_SHOWN; i++) {
            String line = lines.get(i);
            shown.add(line.length() <= ERROR_COLUMNS_SHOWN ? line : line.substring(0, ERROR_COLUMNS_SHOWN) + "...");
        }
        return String.join("\n", shown);
    }

    @Override
    public String toString() {
        return String.join(" ", command);
    }
}
