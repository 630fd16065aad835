package org.hlscosim.model.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hlscosim.axi.Fault;

/** Something that turns cases into outcomes: a golden, compiled C++ or recorded vectors. Safe for several threads. */
public interface Implementation extends AutoCloseable {
    /** What reports call it, such as {@code golden} or {@code csim}. */
    String name();

    /** What it was made from, by label, for reports: source, headers and the like. */
    default Map<String, String> provenance() {
        return Map.of();
    }

    /** The shared library that it runs, if it is compiled code. */
    default Optional<Path> library() {
        return Optional.empty();
    }

    /**
     * Runs cases in order, from fresh static variables wherever a case does not continue the one before.
     *
     * @return one outcome a case. The list may end early, but only with a {@link Outcome.Stopped}.
     */
    List<Outcome> run(List<Case> cases);

    /** Whether it must reject a call with this fault. Calls with other faults are never given to it. */
    default boolean checks(Fault.Kind fault) {
        return true;
    }

    /**
     * A second build of the same code, for the caller to close: its uninitialised native variables start differently,
     * and it checks the indices of its own arrays.
     */
    default Optional<Implementation> secondBuild() {
        return Optional.empty();
    }

    /** Frees what it holds, and abandons any cases still running. */
    @Override
    default void close() {}
}
