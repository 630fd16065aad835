package org.hlscosim.kernels.vmac;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hlscosim.axi.Fault;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.Design;
import org.hlscosim.model.ElementMap;
import org.hlscosim.model.InnerType;
import org.hlscosim.model.Twin;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.real.OverflowListener;
import org.hlscosim.model.run.Golden;
import org.hlscosim.model.stimulus.Stimulus;
import org.hlscosim.model.timing.Schedule;

/** The ports of a configured VMAC, and its parts. */
final class VmacDesign implements Design {
    static final String MEMORY = "mem";
    static final ScalarType OP = ScalarType.numbered(List.of("scalar_mult", "inner_prod", "sum"));
    static final int MAX_EXTENT = 65_535;

    private final VmacConfig config;
    private final Signature signature;

    VmacDesign(VmacConfig config) {
        this.config = config;
        ScalarType extent = ScalarType.of(FixedFormat.apUint(16));
        ScalarType address = ScalarType.of(FixedFormat.apUint(config.addressBits()));
        ScalarType stride = ScalarType.of(FixedFormat.apInt(config.addressBits()));
        ScalarType code = ScalarType.of(FixedFormat.apInt(config.data().width()));
        signature = Signature.of(
                new Port.Argument("op", OP, "what to compute"),
                new Port.Argument("reduce", ScalarType.flag(), "add up the rows into one"),
                new Port.Argument("n_rows", extent, "rows"),
                new Port.Argument("n_cols", extent, "columns"),
                new Port.Argument("a_addr", address, "first element of A"),
                new Port.Argument("a_rs", stride, "elements from one row of A to the next"),
                new Port.Argument("b_addr", address, "first element of B"),
                new Port.Argument("b_rs", stride, "elements from one row of B to the next"),
                new Port.Argument("y_addr", address, "first element of Y"),
                new Port.Argument("y_rs", stride, "elements from one row of Y to the next"),
                new Port.Argument("al_direct", ScalarType.flag(), "take alpha from al_re and al_im, not from memory"),
                new Port.Argument("al_re", code, "raw real part of alpha"),
                new Port.Argument("al_im", code, "raw imaginary part of alpha"),
                new Port.Argument("al_addr", address, "element that holds the first row's alpha"),
                new Port.Argument("al_stride", stride, "elements from one row's alpha to the next"),
                new Port.Memory(
                        MEMORY, config.wordBits(), "A, B, Y and alpha, " + config.lanes() + " elements a word"));
    }

    @Override
    public Signature signature() {
        return signature;
    }

    @Override
    public Golden newGolden() {
        return new VmacGolden(config, OverflowListener.NONE);
    }

    @Override
    public Stimulus stimulus() {
        return new VmacStimulus(config);
    }

    @Override
    public Optional<ElementMap> elements() {
        return Optional.of(new VmacElements(config));
    }

    @Override
    public Optional<Schedule> schedule() {
        return Optional.of(new VmacSchedule(config));
    }

    @Override
    public List<InnerType> innerTypes() {
        FixedFormat data = config.data();
        FixedFormat sum = config.accumulator();
        FixedFormat output = config.output();
        return List.of(
                new InnerType("the result's type", output, true, other -> goldenOf(data, sum, other)),
                new InnerType("the accumulator", sum, false, other -> goldenOf(data, other, output)),
                new InnerType("the operands' type", data, true, other -> goldenOf(other, sum, output)));
    }

    @Override
    public Optional<Twin> twin() {
        StringBuilder call = new StringBuilder("VmacCommand command;\n");
        for (Port.Argument port : signature.arguments()) {
            call.append("command.")
                    .append(port.name())
                    .append(" = ")
                    .append(port.name())
                    .append(";\n");
        }
        call.append("vmac(command, mem);");
        return Optional.of(new Twin(VmacDesign.class, "vmac.cpp", call.toString(), Set.of(Fault.Kind.ALIGNMENT)));
    }

    private Golden goldenOf(FixedFormat data, FixedFormat accumulator, FixedFormat output) {
        return new VmacGolden(config.withTypes(data, accumulator, output), OverflowListener.NONE);
    }
}
