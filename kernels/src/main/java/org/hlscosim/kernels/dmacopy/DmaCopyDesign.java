package org.hlscosim.kernels.dmacopy;

import static org.hlscosim.axi.dma.DmaPort.LINE_BYTES;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.Design;
import org.hlscosim.model.ElementMap;
import org.hlscosim.model.ElementMap.Field;
import org.hlscosim.model.Twin;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Golden;
import org.hlscosim.model.stimulus.Stimulus;
import org.hlscosim.model.timing.Schedule;

/** The ports of the copy, and its parts. */
final class DmaCopyDesign implements Design {
    static final String MEMORY = "mem";
    static final String SOURCE = "src_addr";
    static final String DESTINATION = "dst_addr";
    static final String LENGTH = "n_bytes";

    private static final ScalarType BYTES = ScalarType.of(FixedFormat.apUint(Long.SIZE));
    private static final Signature SIGNATURE = Signature.of(
            new Port.Argument(SOURCE, BYTES, "first byte to read"),
            new Port.Argument(DESTINATION, BYTES, "first byte to write"),
            new Port.Argument(LENGTH, BYTES, "bytes to copy; at most 2048 less src_addr mod 8"),
            new Port.Memory(MEMORY, Long.SIZE, "the MRAM"));

    @Override
    public Signature signature() {
        return SIGNATURE;
    }

    @Override
    public Golden newGolden() {
        return new DmaCopyGolden();
    }

    @Override
    public Stimulus stimulus() {
        return new DmaCopyStimulus();
    }

    @Override
    public Optional<ElementMap> elements() {
        return Optional.of((call, port, word) -> copiedBytesIn(call, word));
    }

    @Override
    public Optional<Schedule> schedule() {
        return Optional.of(new DmaCopySchedule());
    }

    @Override
    public Optional<Twin> twin() {
        String call = "dma_copy(mem, src_addr.to_uint(), dst_addr.to_uint(), n_bytes.to_uint());";
        return Optional.of(new Twin(DmaCopyDesign.class, "dma_copy.cpp", call, Set.of()));
    }

    /** Each byte is named by its position in the copy and by the transfer that carries it. */
    private static List<Field> copiedBytesIn(Case call, int word) {
        long length = call.arguments().integer(LENGTH);
        long first = (long) word * LINE_BYTES - call.arguments().integer(DESTINATION);
        String part = first < 0 ? "head" : first + LINE_BYTES > length ? "tail" : "body";
        List<Field> fields = new ArrayList<>();
        for (int lane = 0; lane < LINE_BYTES; lane++) {
            if (first + lane >= 0 && first + lane < length) {
                fields.add(Field.raw("dst[" + (first + lane) + "] in the " + part, lane * Byte.SIZE, Byte.SIZE));
            }
        }
        return fields;
    }
}
