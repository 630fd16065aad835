package org.hlscosim.kernels.vmac;

import org.hlscosim.axi.Fault;
import org.hlscosim.fixedpoint.Complex;
import org.hlscosim.model.lanes.ComplexLanes;
import org.hlscosim.model.run.Arguments;

/** The arguments of a call that has passed the checks which precede any access. */
record VmacCommand(
        Op op,
        boolean reduce,
        int rows,
        int columns,
        Rows a,
        Rows b,
        Rows y,
        boolean alphaIsDirect,
        Complex directAlpha,
        long alphaElement,
        long alphaStride) {
    /** Throws the first of the argument, size and alignment faults that applies. */
    static VmacCommand decode(Arguments arguments, VmacConfig config, ComplexLanes lanes) {
        arguments.requireInRange();
        boolean reduce = arguments.flag("reduce");
        int columns = (int) arguments.integer("n_cols");
        if (reduce && columns > config.maxColumns()) {
            throw new Fault(
                    Fault.Kind.SIZE,
                    "n_cols = " + columns + ", but a reduction holds MAX_COLS = " + config.maxColumns());
        }
        return new VmacCommand(
                arguments.choice("op", Op.class),
                reduce,
                (int) arguments.integer("n_rows"),
                columns,
                rows(arguments, lanes, "a_addr", "a_rs"),
                rows(arguments, lanes, "b_addr", "b_rs"),
                rows(arguments, lanes, "y_addr", "y_rs"),
                arguments.flag("al_direct"),
                new Complex(
                        config.data().fromBits(arguments.fixed("al_re").raw()),
                        config.data().fromBits(arguments.fixed("al_im").raw())),
                arguments.integer("al_addr"),
                arguments.integer("al_stride"));
    }

    private static Rows rows(Arguments arguments, ComplexLanes lanes, String address, String stride) {
        return new Rows(
                lanes.elemToWord(address, arguments.integer(address)),
                lanes.elemToWord(stride, arguments.integer(stride)));
    }

    /** Whether B crosses the bus. It does not when it is A itself (ab_eq). */
    boolean readsB() {
        return op != Op.SCALAR_MULT && !a.sameAs(b);
    }

    boolean readsAlpha() {
        return op == Op.SCALAR_MULT && !alphaIsDirect;
    }
}
