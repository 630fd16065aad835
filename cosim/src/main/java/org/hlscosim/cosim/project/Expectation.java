package org.hlscosim.cosim.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a kernel is checked against.
 *
 * @param reference C++ sources, or one project, with the same top
 * @param golden a built-in kernel's name or a Java file's path, or empty
 * @param bind for a golden with ports of its own, which of them each port, field or bit range of the kernel is
 * @param asserts whether the kernel must reject the illegal calls that the golden's own twin does; by default it must
 */
public record Expectation(
        List<Path> reference,
        String golden,
        @Nullable Double tolerance,
        Map<String, String> bind,
        @Nullable Boolean asserts) {
    public static final Expectation NONE = new Expectation(List.of(), "", null, Map.of(), null);

    /** Whether a golden's name is that of a file rather than a built-in's. */
    public static boolean isJavaFile(String golden) {
        return golden.matches("(?is).*\\.(java|jar)");
    }

    Expectation overruledBy(Expectation later) {
        Expectation side = later.reference.isEmpty() && later.golden.isEmpty() ? this : later;
        return new Expectation(
                side.reference,
                side.golden,
                later.tolerance == null ? tolerance : later.tolerance,
                Project.merge(bind, later.bind),
                later.asserts == null ? asserts : later.asserts);
    }
}
