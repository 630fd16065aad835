package org.hlscosim.golden.data;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.hlscosim.model.input.BadInputException;

/** A rectangle of numbers in text, under any lines of titles and column names. */
final class NumberTable {
    private static final int LINES_SAMPLED = 200;
    private static final Pattern BLANKS = Pattern.compile("\\s+");

    private static final Pattern NUMBER_LIKE = Pattern.compile(
            "(?i)\\s*[(\\[]*[+\u2212-]?([.,]?\\p{Nd}|\\S+ -?\\d+\\.\\d+$|(nan|inf|infinity|#?n/?a|null|none)\\b|#)");

    private final char separator;
    private final NumberCells cells;
    private int rows;
    private int columns;
    private long firstLine;
    private int titleCells;

    private NumberTable(char separator) {
        this.separator = separator;
        cells = new NumberCells();
    }

    static NumberFile read(byte[] bytes) throws IOException {
        try {
            NumberTable table = new NumberTable(separatorOf(bytes));
            try (CsvReader<CsvRecord> reader = open(bytes, table.separator)) {
                reader.forEach(table::add);
            }
            return table.cells.finish(table.rows, table.columns, table.separator == ',' ? table.titleCells : -1);
        } catch (CsvParseException failure) {
            throw new BadInputException(failure.getMessage() + "; check its quotes", failure);
        }
    }

    private static CsvReader<CsvRecord> open(byte[] bytes, char separator) {
        // A long signal is often saved as one row.
        CsvRecordHandler anyLength = CsvRecordHandler.builder()
                .maxFields(NumberFile.MAX_BYTES)
                .maxFieldSize(NumberFile.MAX_BYTES)
                .maxRecordSize(NumberFile.MAX_BYTES)
                .build();
        return CsvReader.builder()
                .maxBufferSize(NumberFile.MAX_BYTES)
                .fieldSeparator(separator)
                .detectBomHeader(true)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .allowExtraCharsAfterClosingQuote(true)
                .build(anyLength, new ByteArrayInputStream(bytes));
    }

    /** Beside semicolons or tabs, a comma is part of a number. */
    private static char separatorOf(byte[] bytes) throws IOException {
        for (char separator : new char[] {';', '\t'}) {
            try (CsvReader<CsvRecord> reader = open(bytes, separator)) {
                if (reader.stream()
                        .limit(LINES_SAMPLED)
                        .anyMatch(line -> !isComment(line)
                                && line.getFields().stream()
                                                .filter(NumberTable::looksLikeNumber)
                                                .count()
                                        > 1)) {
                    return separator;
                }
            }
        }
        return ',';
    }

    private static boolean isComment(CsvRecord line) {
        return Comments.startAt(line.getField(0));
    }

    private static boolean looksLikeNumber(String cell) {
        return NUMBER_LIKE.matcher(cell).lookingAt();
    }

    private void add(CsvRecord line) {
        List<String> row = isComment(line) ? List.of() : cellsOf(line);
        if (row.isEmpty()) {
            return;
        }
        if (rows == 0
                && !row.equals(List.of(""))
                && line.getFields().stream().noneMatch(NumberTable::looksLikeNumber)) {
            titleCells = line.getFieldCount();
            return;
        }
        long number = line.getStartingLineNumber();
        for (int column = 0; column < row.size(); column++) {
            cells.add(row.get(column), number, column + 1);
        }
        if (rows++ == 0) {
            columns = row.size();
            firstLine = number;
        } else if (row.size() != columns) {
            throw new BadInputException("line " + number + " has " + row.size() + " numbers, but line " + firstLine
                    + " has " + columns + "; every row needs as many");
        }
    }

    private static List<String> cellsOf(CsvRecord line) {
        List<String> row = new ArrayList<>();
        line.getFields().forEach(field -> row.add(field.replace('\u00a0', ' ').strip()));
        while (!row.isEmpty() && row.get(row.size() - 1).isEmpty()) {
            row.remove(row.size() - 1);
        }
        // Alone on a line, an empty cell in quotes is how pandas writes NaN.
        if (line.getFields().equals(List.of(""))) {
            return line.getFields();
        }
        return row.size() == 1 ? List.of(BLANKS.split(row.get(0), -1)) : row;
    }
}
