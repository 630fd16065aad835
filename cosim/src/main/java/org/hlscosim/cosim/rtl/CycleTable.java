package org.hlscosim.cosim.rtl;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.port.Value;
import org.hlscosim.model.run.Arguments;

/** Measured cycles as CSV: a column for each argument, then {@code cycles}. Rows are distinct, the fastest first. */
public final class CycleTable {
    private final Set<Map.Entry<Long, String>> rows = new ConcurrentSkipListSet<>(
            Map.Entry.<Long, String>comparingByKey().thenComparing(Map.Entry::getValue, Comparator.naturalOrder()));

    /** Every cell is a number or an identifier, so none needs quotes. */
    public void add(Arguments arguments, long cycles) {
        StringBuilder cells = new StringBuilder();
        for (Value value : arguments.values()) {
            cells.append(value instanceof Value.Name name ? name.text() : value).append(',');
        }
        rows.add(Map.entry(cycles, cells.toString()));
    }

    public void write(Signature signature, OutputStream out) throws IOException {
        StringBuilder text = new StringBuilder();
        for (Port.Argument argument : signature.arguments()) {
            text.append(argument.name()).append(',');
        }
        text.append("cycles\n");
        rows.forEach(row -> text.append(row.getValue()).append(row.getKey()).append('\n'));
        out.write(text.toString().getBytes(StandardCharsets.UTF_8));
    }
}
