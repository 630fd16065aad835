package org.hlscosim.cosim.sweep;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.util.List;
import java.util.stream.Stream;
import org.hlscosim.cosim.cli.Cli;

/** A row of a sweep's CSV. */
record Row(NamedCsvRecord cells) {
    /** Runs a sweep. The words of the first argument are apart by spaces. */
    static List<Row> of(String words, Object... more) {
        String csv = run(words, List.of(more), "--csv", "-").expect(0).out();
        return CsvReader.builder().ofNamedCsvRecord(csv).stream().map(Row::new).toList();
    }

    static Cli.Result run(String words, Object... more) {
        return Cli.run(Stream.concat(Stream.of("sweep", List.of(words.split(" ", -1))), Stream.of(more))
                .toArray());
    }

    String text(String column) {
        return cells.getField(column);
    }

    double number(String column) {
        return Double.parseDouble(text(column));
    }

    boolean is(String column) {
        return text(column).equals("true");
    }

    @Override
    public String toString() {
        return cells.getFields().toString();
    }
}
