package org.hlscosim.kernels.dmacopy;

import static org.hlscosim.kernels.dmacopy.DmaCopyDesign.MEMORY;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.hlscosim.axi.Burst.Direction;
import org.hlscosim.axi.PortOptions;
import org.hlscosim.axi.Request;
import org.hlscosim.axi.dma.DmaCost;
import org.hlscosim.axi.dma.DmaPort;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.stimulus.Draft;
import org.hlscosim.model.timing.Access;
import org.hlscosim.model.timing.Constant;
import org.hlscosim.model.timing.Cost;
import org.hlscosim.model.timing.Schedule;
import org.hlscosim.model.timing.Sequencer;

/** The transfers one after another, each at the price of {@link DmaCost}. */
final class DmaCopySchedule implements Schedule {
    private static final String SOURCE = "; attributed to the PrIM study, unverified";
    private static final Constant READ =
            new Constant("read_setup", DmaCost.UPMEM.readSetupCycles(), "starting a read" + SOURCE);
    private static final Constant WRITE =
            new Constant("write_setup", DmaCost.UPMEM.writeSetupCycles(), "starting a write" + SOURCE);
    private static final Constant BYTE = new Constant("byte", DmaCost.UPMEM.cyclesPerByte(), "moving a byte" + SOURCE);

    @Override
    public List<Constant> constants() {
        return List.of(READ, WRITE, BYTE);
    }

    @Override
    public PortOptions port(PortOptions defaults) {
        // A transfer is one burst, or two if it crosses 4 KiB.
        PortOptions.Limits oneTransfer = new PortOptions.Limits(DmaPort.MAX_BYTES / DmaPort.LINE_BYTES, 2);
        return defaults.withLimits(oneTransfer, oneTransfer);
    }

    @Override
    public void shapeTypicalCall(Draft draft) {
        BigInteger source = draft.code(DmaCopyDesign.SOURCE, BigInteger.ZERO);
        BigInteger destination = draft.code(DmaCopyDesign.DESTINATION, BigInteger.valueOf(DmaPort.MAX_BYTES));
        BigInteger length = draft.code(DmaCopyDesign.LENGTH, BigInteger.valueOf(DmaPort.MAX_BYTES / 2));
        // Even a copy of nothing touches a line, and one that is too long is for the golden to refuse.
        BigInteger touched = length.min(BigInteger.valueOf(DmaPort.MAX_BYTES)).max(BigInteger.ONE);
        BigInteger last = source.max(destination).add(touched).subtract(BigInteger.ONE);
        draft.memory(MEMORY, last.divide(BigInteger.valueOf(DmaPort.LINE_BYTES)).longValueExact() + 1);
    }

    @Override
    public void play(Arguments arguments, Sequencer sequencer) {
        for (Optional<Request> next = sequencer.nextRequest(MEMORY);
                next.isPresent();
                next = sequencer.nextRequest(MEMORY)) {
            Direction direction = next.get().direction();
            Constant setup = direction == Direction.READ ? READ : WRITE;
            sequencer.idle(setup.name(), setup.once());
            sequencer.pipeline(
                    direction == Direction.READ ? "read_bytes" : "write_bytes",
                    next.get().byteCount(),
                    BYTE.once(),
                    Cost.NONE,
                    List.of(new Access(MEMORY, direction, Access.Pattern.WHOLE_REQUEST, 0)));
        }
    }
}
