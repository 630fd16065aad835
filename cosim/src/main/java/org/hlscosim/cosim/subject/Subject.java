package org.hlscosim.cosim.subject;

import java.util.List;
import java.util.Map;
import org.hlscosim.cosim.glue.KernelCall;
import org.hlscosim.golden.check.Comparison;
import org.hlscosim.golden.check.DoubleBuild;
import org.hlscosim.golden.check.Finding;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;
import org.hlscosim.model.stimulus.Bound;
import org.jspecify.annotations.Nullable;

/** A kernel with both its sides. It owns them, and closing it ends their workers. */
public interface Subject extends AutoCloseable {
    /** Its name, configuration, ports and stimulus. */
    ConfiguredKernel kernel();

    /** What gives the right outcomes, or null if the user named nothing. */
    @Nullable
    Implementation expected();

    /** Its C++, compiled on first use at the latest. */
    Implementation csim();

    /** Its C++ for a run without an expected side, which may work harder to find uninitialised variables. */
    default Implementation csimForChecks() {
        return DoubleBuild.of(csim());
    }

    /** The ranges of arguments that the stimulus does not know of itself. */
    Map<String, Bound> bounds();

    default Comparison comparison() {
        return new Comparison(kernel().signature(), kernel().design().elements());
    }

    /** What a reader of a report needs to know of the set-up, by label. */
    default Map<String, String> facts() {
        return Map.of();
    }

    /** The kernel as {@code describe} shows it, with whatever can be found out about its ports. */
    default ConfiguredKernel described() {
        return kernel();
    }

    /** An outcome that came from elsewhere, without the outputs that the user wants left uncompared. */
    default Outcome withoutIgnored(Outcome outcome) {
        return outcome;
    }

    /** What the user might change if these findings come from illegal calls, or nothing. */
    default String advice(List<Finding> findings) {
        return "";
    }

    /** Whether a side remembers anything from one call to the next. */
    boolean hasState();

    /** How a testbench of its own calls the C++. */
    KernelCall kernelCall();

    /** Whether the expected side is the very code that is being checked. */
    default boolean checksItself() {
        return false;
    }

    @Override
    void close();
}
