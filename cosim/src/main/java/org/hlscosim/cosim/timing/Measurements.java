package org.hlscosim.cosim.timing;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;

/**
 * A file of calls and the cycles that they took.
 *
 * @param config the configuration that was measured, as far as the file says
 * @param annotated whether a row may hold figures that are neither arguments nor its cycles
 */
public record Measurements(Path path, Map<String, String> config, List<Row> rows, boolean annotated) {
    static final String CYCLES = "cycles";
    private static final int MAX_BYTES = 1 << 26;

    /** One call. {@code place} finds it in its file. */
    public record Row(String place, Map<String, String> values, long cycles) {
        static Row of(String place, Map<String, String> values, String cycles) {
            // Three digits after a point or a comma could be thousands.
            if (!cycles.matches("\\+?0*[1-9]\\d{0,17}([.,]00?)?")) {
                throw new BadInputException(place + ": cycles " + Names.quote(cycles)
                        + " must be a whole number above 0, without separators");
            }
            return new Row(place, values, Long.parseLong(cycles.replaceFirst("[.,].*", "")));
        }
    }

    /** Reads CSV, or JSON if the name says so. */
    public static Measurements read(Path path, String kernel) {
        try (InputStream in = Files.newInputStream(path)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new BadInputException("it is above the limit of 64 MiB for measurements");
            }
            Measurements read = path.toString().toLowerCase(Locale.ROOT).endsWith(".json")
                    ? MeasurementJson.read(path, bytes, kernel)
                    : new Measurements(path, Map.of(), MeasurementCsv.read(bytes), false);
            if (read.rows.isEmpty()) {
                throw new BadInputException("it holds no measurements");
            }
            return read;
        } catch (IOException failure) {
            throw FileProblem.of("read", path, failure);
        } catch (BadInputException problem) {
            throw problem.at(path.toString());
        }
    }
}
