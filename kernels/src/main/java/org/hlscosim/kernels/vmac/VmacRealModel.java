package org.hlscosim.kernels.vmac;

import java.util.List;
import java.util.Map;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.config.Config;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.real.OverflowListener;
import org.hlscosim.model.real.RealData;
import org.hlscosim.model.real.RealModel;
import org.hlscosim.model.real.Trial;

/** The VMAC on complex numbers. Its results are the real parts of Y, then the imaginary ones. */
final class VmacRealModel implements RealModel {
    private static final ScalarType EXTENT = ScalarType.integer(FixedFormat.apUint(16), 1, VmacDesign.MAX_EXTENT);

    @Override
    public List<Choice> choices() {
        return List.of(
                new Choice("op", VmacDesign.OP, Op.INNER_PROD.ordinal()),
                new Choice("reduce", ScalarType.flag(), 0),
                new Choice("n_rows", EXTENT, 64),
                new Choice("n_cols", EXTENT, 64),
                new Choice("al_direct", ScalarType.flag(), 0));
    }

    @Override
    public List<Matrix> inputs(Map<String, Long> arguments) {
        Workload work = workload(new RealData(arguments, Map.of()));
        return List.of(
                new Matrix("A", "n_rows", "n_cols", true),
                work.op() == Op.SCALAR_MULT
                        ? new Matrix("alpha", work.readsAlpha() ? "n_rows" : Matrix.ONE, Matrix.ONE, true)
                        : new Matrix("B", "n_rows", "n_cols", true));
    }

    private static Workload workload(RealData data) {
        Op op = Op.values()[data.integer("op")];
        return new Workload(
                op,
                data.flag("reduce"),
                data.integer("n_rows"),
                data.integer("n_cols"),
                op == Op.SCALAR_MULT && !data.flag("al_direct"));
    }

    @Override
    public double[] exact(RealData data) {
        Workload work = workload(data);
        boolean scales = work.op() == Op.SCALAR_MULT;
        double[] ar = data.part("A", 0);
        double[] ai = data.part("A", 1);
        double[] br = data.part(scales ? "alpha" : "B", 0);
        double[] bi = data.part(scales ? "alpha" : "B", 1);
        int count = work.rowsOfY() * work.columns();
        double[] y = new double[2 * count];
        double sign = scales ? 1 : -1;
        for (int i = 0; i < ar.length; i++) {
            int j = scales ? i / work.columns() % br.length : i;
            y[i % count] += work.op() == Op.SUM ? ar[i] + br[j] : ar[i] * br[j] - sign * ai[i] * bi[j];
            y[count + i % count] += work.op() == Op.SUM ? ai[i] + bi[j] : ai[i] * br[j] + sign * ar[i] * bi[j];
        }
        return y;
    }

    @Override
    public Trial trial(Config config, RealData data, OverflowListener overflows) {
        return new VmacTrial(VmacConfig.of(config), workload(data)).of(data, overflows);
    }
}
