package org.hlscosim.kernels.matmul;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hlscosim.kernels.tiling.ShireSchedule;
import org.hlscosim.kernels.tiling.Tiling;
import org.hlscosim.model.CallFacts;

/** The load of each shire, and the rows of A that blocking saves it. */
final class ShireReport implements CallFacts {
    private static final List<String> COLUMNS =
            List.of("shire", "tiles", "busy_minions", "longest_queue", "a_rows", "a_rows_if_cyclic");

    @Override
    public List<String> arguments() {
        return List.of("m", "n", "n_shires");
    }

    @Override
    public Table about(Map<String, BigInteger> codes) {
        long[] values = arguments().stream()
                .map(codes::get)
                .mapToLong(BigInteger::longValueExact)
                .toArray();
        Tiling tiling = new Tiling(values[0], values[1]);
        ShireSchedule schedule = new ShireSchedule(tiling, (int) values[2]);
        List<List<Long>> rows = new ArrayList<>();
        long blocked = 0;
        long cyclic = 0;
        for (int shire = 0; shire < schedule.shires(); shire++) {
            blocked += schedule.rowsOfA(shire);
            cyclic += schedule.rowsOfAIfCyclic(shire);
            rows.add(List.of(
                    (long) shire,
                    schedule.load(shire),
                    (long) schedule.busyMinions(shire),
                    schedule.longestQueue(shire),
                    schedule.rowsOfA(shire),
                    schedule.rowsOfAIfCyclic(shire)));
        }
        String title = tiling.tileRows() + " x " + tiling.tileColumns() + " tiles in blocks of " + schedule.blockSize()
                + ". Rows of A, summed over shires: " + blocked + ", against " + cyclic
                + " for a globally cyclic schedule.";
        return new Table(title, COLUMNS, rows);
    }
}
