package org.hlscosim.kernels.dmacopy;

import static org.hlscosim.kernels.dmacopy.DmaCopyDesign.DESTINATION;
import static org.hlscosim.kernels.dmacopy.DmaCopyDesign.LENGTH;
import static org.hlscosim.kernels.dmacopy.DmaCopyDesign.MEMORY;
import static org.hlscosim.kernels.dmacopy.DmaCopyDesign.SOURCE;

import org.hlscosim.axi.Fault;
import org.hlscosim.axi.dma.DmaPort;
import org.hlscosim.axi.dma.LineLocks;
import org.hlscosim.axi.dma.Mram;
import org.hlscosim.model.run.Call;
import org.hlscosim.model.run.Golden;

/** Fetch the source's lines, slide the bytes to the destination's offset, store them. */
final class DmaCopyGolden implements Golden {
    private final byte[] wram = new byte[DmaPort.MAX_BYTES + 2 * DmaPort.LINE_BYTES];
    private final LineLocks locks = LineLocks.create();

    @Override
    public void run(Call call) {
        long source = call.arguments().integer(SOURCE);
        long destination = call.arguments().integer(DESTINATION);
        long length = call.arguments().integer(LENGTH);
        Mram mram = new Mram(new DmaPort(call.bus(MEMORY)), locks);
        try {
            int fetchedAt = mram.readUnaligned(source, wram, 0, length);
            int wantedAt = Mram.offsetInLine(destination);
            System.arraycopy(wram, fetchedAt, wram, wantedAt, (int) length);
            mram.writeUnaligned(wram, wantedAt, destination, (int) length);
        } catch (Fault fault) {
            throw fault.at(call.arguments().toString());
        }
    }
}
