package org.hlscosim.model.timing;

import java.util.List;
import org.hlscosim.axi.PortOptions;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.stimulus.Draft;

/** A kernel's loops, as synthesis fixed them. It says when the golden's requests are issued, never what they are. */
public interface Schedule {
    /** The costs that {@link #play} uses and that measurements can replace. */
    List<Constant> constants();

    /** Lays out a plain call of moderate size around whatever the user has pinned. */
    void shapeTypicalCall(Draft draft);

    /** Goes through the loops of a legal call, and issues every request that the golden made. */
    void play(Arguments arguments, Sequencer sequencer);

    /** The adapter of a memory, where it differs from Vitis's defaults. */
    default PortOptions port(PortOptions defaults) {
        return defaults;
    }
}
