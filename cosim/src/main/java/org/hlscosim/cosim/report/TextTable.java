package org.hlscosim.cosim.report;

import java.util.List;
import picocli.CommandLine.Help;

/** Rows of text in aligned columns. */
public final class TextTable {
    private static final int GAP = 2;
    private static final int WIDEST_COLUMN = 110;

    private TextTable() {}

    public static String of(List<List<String>> rows) {
        if (rows.isEmpty()) {
            return "";
        }
        Help.Column[] columns = new Help.Column[rows.get(0).size()];
        for (int i = 0; i < columns.length; i++) {
            int column = i;
            int widest = rows.stream()
                    .mapToInt(row -> row.get(column).length())
                    .max()
                    .orElse(0);
            int limit = column == columns.length - 1 ? WIDEST_COLUMN : WIDEST_COLUMN / 2;
            columns[i] = new Help.Column(Math.min(limit, widest) + GAP + 1, GAP, Help.Column.Overflow.WRAP);
        }
        Help.TextTable table = Help.TextTable.forColumns(Help.defaultColorScheme(Help.Ansi.OFF), columns);
        rows.forEach(row -> table.addRowValues(row.toArray(String[]::new)));
        return table.toString();
    }
}
