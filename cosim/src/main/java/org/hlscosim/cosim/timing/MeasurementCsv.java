package org.hlscosim.cosim.timing;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.hlscosim.cosim.timing.Measurements.Row;
import org.hlscosim.golden.data.Comments;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;

/** A table under a header that names arguments and {@code cycles}. Lines above the header are titles. */
final class MeasurementCsv {
    /** Three digits after a point could be thousands, so such a number is not among these. */
    private static final Pattern DECIMAL =
            Pattern.compile("[+-]?\\d{1,20}(\\.\\d{1,30})?[eE][+-]?\\d{1,2}|[+-]?\\d{1,20}\\.(?!000$)0{1,30}");

    private MeasurementCsv() {}

    static List<Row> read(byte[] bytes) throws IOException {
        for (char separator : new char[] {',', ';', '\t'}) {
            try (CsvReader<CsvRecord> reader = CsvReader.builder()
                    .fieldSeparator(separator)
                    .detectBomHeader(true)
                    .allowExtraFields(true)
                    .allowMissingFields(true)
                    .allowExtraCharsAfterClosingQuote(true)
                    .ofCsvRecord(new ByteArrayInputStream(bytes))) {
                for (Iterator<CsvRecord> lines = reader.iterator(); lines.hasNext(); ) {
                    List<String> header = cellsOf(lines.next());
                    if (header.stream().anyMatch(Measurements.CYCLES::equalsIgnoreCase)) {
                        // NumPy's savetxt puts a # before the header.
                        header.set(0, header.get(0).replaceFirst("^#\\s*", ""));
                        return rowsUnder(header, lines);
                    }
                }
            } catch (CsvParseException failure) {
                throw new BadInputException(failure.getMessage() + "; check its quotes", failure);
            }
        }
        throw new BadInputException("no column is named cycles; expected a header such as n_rows,n_cols,cycles");
    }

    private static List<Row> rowsUnder(List<String> header, Iterator<CsvRecord> lines) {
        List<Row> rows = new ArrayList<>();
        while (lines.hasNext()) {
            CsvRecord line = lines.next();
            List<String> cells = cellsOf(line);
            if (!cells.isEmpty() && !Comments.startAt(cells.get(0)) && !cells.equals(header)) {
                rows.add(rowOf("line " + line.getStartingLineNumber(), header, cells));
            }
        }
        return rows;
    }

    private static Row rowOf(String place, List<String> header, List<String> cells) {
        if (cells.size() != header.size()) {
            throw new BadInputException(
                    place + " has " + cells.size() + " values, but the header has " + header.size());
        }
        Map<String, String> values = new LinkedHashMap<>();
        for (int column = 0; column < header.size(); column++) {
            String name =
                    header.get(column).equalsIgnoreCase(Measurements.CYCLES) ? Measurements.CYCLES : header.get(column);
            boolean isBlankColumn = name.isEmpty() && cells.get(column).isEmpty();
            if (!isBlankColumn && values.put(name, cells.get(column)) != null) {
                throw new BadInputException("the header names " + Names.quote(name) + " twice");
            }
        }
        String cycles = values.getOrDefault(Measurements.CYCLES, "");
        values.remove(Measurements.CYCLES);
        return Row.of(place, values, cycles);
    }

    private static List<String> cellsOf(CsvRecord line) {
        List<String> cells = new ArrayList<>();
        line.getFields()
                .forEach(field -> cells.add(plain(field.replace('\u00a0', ' ').strip())));
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return cells;
    }

    /** NumPy and pandas save 4 as 4.0 or 4.000e+00. */
    private static String plain(String cell) {
        return DECIMAL.matcher(cell).matches()
                ? new BigDecimal(cell).stripTrailingZeros().toPlainString()
                : cell;
    }
}
