package org.hlscosim.model;

import java.util.List;
import java.util.Optional;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Golden;
import org.hlscosim.model.stimulus.Stimulus;
import org.hlscosim.model.timing.Schedule;

/** A kernel with its widths and modes fixed. Ports and a golden are all that it needs; the rest makes checks sharper. */
public interface Design {
    Signature signature();

    /** A golden for one thread's use. */
    Golden newGolden();

    /** Aims generated cases. Whatever it leaves open is drawn from the ports' types. */
    default Stimulus stimulus() {
        return draft -> {};
    }

    /** Names the elements in a wrong word. Without it, reports give words and bits. */
    default Optional<ElementMap> elements() {
        return signature().layouts().isEmpty()
                ? Optional.empty()
                : Optional.of(new LayoutElements(signature().layouts()));
    }

    /** The types of its datapath, with which diagnosis can name the very mode or width that the C++ has. */
    default List<InnerType> innerTypes() {
        return List.of();
    }

    /** What {@code describe} tells about a call whose arguments are given. */
    default Optional<CallFacts> facts() {
        return Optional.empty();
    }

    /** The loops from which {@code timing} estimates cycles. */
    default Optional<Schedule> schedule() {
        return Optional.empty();
    }

    /** The C++ that {@code verify} checks. */
    default Optional<Twin> twin() {
        return Optional.empty();
    }
}
