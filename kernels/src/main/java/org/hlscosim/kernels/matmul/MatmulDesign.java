package org.hlscosim.kernels.matmul;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hlscosim.axi.MAxiMaster;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.kernels.tiling.ShireSchedule;
import org.hlscosim.kernels.tiling.Tiling;
import org.hlscosim.model.CallFacts;
import org.hlscosim.model.Design;
import org.hlscosim.model.ElementMap;
import org.hlscosim.model.Twin;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.run.Golden;
import org.hlscosim.model.stimulus.Draft;
import org.hlscosim.model.stimulus.Stimulus;
import org.hlscosim.model.timing.Schedule;

/** A matrix kernel, but for its number type. */
public abstract class MatmulDesign implements Design {
    static final String MEMORY = "mem";

    private static final ScalarType EXTENT = ScalarType.integer(FixedFormat.apUint(Integer.SIZE), 1, Tiling.MAX_EXTENT);
    private static final ScalarType BYTES = ScalarType.of(FixedFormat.apUint(Long.SIZE));
    private static final List<Port.Argument> LAUNCH = List.of(
            new Port.Argument("m", EXTENT, "rows of A and C"),
            new Port.Argument("n", EXTENT, "columns of B and C"),
            new Port.Argument("k", EXTENT, "columns of A, and rows of B"),
            new Port.Argument("a_addr", BYTES, "first byte of A, a multiple of 64"),
            new Port.Argument("b_addr", BYTES, "first byte of B, a multiple of 64"),
            new Port.Argument("c_addr", BYTES, "first byte of C, a multiple of 64"),
            new Port.Argument("lda", BYTES, "bytes from one row of A to the next, a multiple of 64"),
            new Port.Argument("ldb", BYTES, "bytes from one row of B to the next, a multiple of 64"),
            new Port.Argument("ldc", BYTES, "bytes from one row of C to the next, a multiple of 64"),
            new Port.Argument(
                    "n_shires",
                    ScalarType.integer(FixedFormat.apUint(6), 1, ShireSchedule.MAX_SHIRES),
                    "groups of 32 cores that share the tiles"));

    private final String top;
    private final Storage storage;
    private final int wordBits;
    private final Signature signature;

    /**
     * A design with the arguments that both kernels have.
     *
     * @param top the name of the twin's top function, and of its file
     * @param hostArguments further arguments, which the host checks and the twin never sees
     */
    protected MatmulDesign(String top, Storage storage, Port.Memory memory, List<Port.Argument> hostArguments) {
        this.top = top;
        this.storage = storage;
        wordBits = memory.wordBits();
        List<Port> ports = new ArrayList<>(LAUNCH);
        ports.addAll(hostArguments);
        ports.add(memory);
        signature = new Signature(ports);
    }

    /** The one memory port. */
    protected static Port.Memory memory(int wordBits, boolean countsTraffic) {
        return new Port.Memory(MEMORY, wordBits, "A, B and C, row by row", countsTraffic);
    }

    protected abstract Datapath<?> datapath();

    /** Throws the fault of a wrong host argument. */
    protected void checkHostArguments(Arguments arguments) {}

    /** Chooses the data of a generated case, and its host arguments. */
    protected abstract Operands drawOperands(Draft draft);

    /** The types of an element of A and of B. */
    protected abstract List<ScalarType> operandTypes();

    /** The fields in the container of one element of C, which starts at {@code lowBit} of a word. */
    protected abstract List<ElementMap.Field> fieldsOf(String element, int lowBit);

    @Override
    public final Signature signature() {
        return signature;
    }

    @Override
    public final Golden newGolden() {
        Datapath<?> datapath = datapath();
        return call -> {
            MAxiMaster mem = call.bus(MEMORY);
            Request request = Request.of(call.arguments(), storage);
            checkHostArguments(call.arguments());
            new TileEngine(request.check(mem.sizeInBytes()), mem).run(datapath);
        };
    }

    @Override
    public final Stimulus stimulus() {
        return new MatmulStimulus(storage, wordBits, this::drawOperands);
    }

    @Override
    public final Optional<ElementMap> elements() {
        return Optional.of(new ResultElements(storage, wordBits, operandTypes(), this::fieldsOf));
    }

    @Override
    public final Optional<CallFacts> facts() {
        return Optional.of(new ShireReport());
    }

    @Override
    public final Optional<Schedule> schedule() {
        return Optional.of(new MatmulSchedule(storage, wordBits, this::drawOperands));
    }

    @Override
    public final Optional<Twin> twin() {
        StringBuilder call = new StringBuilder("GemmCommand command;\n");
        LAUNCH.forEach(port -> call.append("command." + port.name() + " = " + port.name() + ";\n"));
        return Optional.of(new Twin(getClass(), top + ".cpp", call + top + "(command, mem);", Set.of()));
    }
}
