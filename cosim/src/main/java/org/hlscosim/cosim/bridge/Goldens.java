package org.hlscosim.cosim.bridge;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.hlscosim.cosim.build.BuildCache;
import org.hlscosim.cosim.build.Toolchain;
import org.hlscosim.cosim.csim.CsimOptions;
import org.hlscosim.cosim.project.Expectation;
import org.hlscosim.cosim.project.Project;
import org.hlscosim.cosim.subject.Subject;
import org.hlscosim.cosim.subject.Subjects;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.input.BadInputException;

/** Finds the golden that a testbench names: a built-in, a Java kernel, or the expected side of a project file. */
final class Goldens {
    private Goldens() {}

    static Subject open(String name, Map<String, String> settings) {
        Subjects subjects = new Subjects(() -> Toolchain.ofUser(System.getenv(), null), CsimOptions.of(null));
        if (!Project.isFile(name) || Expectation.isJavaFile(name)) {
            return subjects.builtIn(
                    ConfiguredKernel.of(Subjects.kernelNamed(name, BuildCache.ofUser(System.getenv())), settings),
                    Map.of());
        }
        Project project = Project.read(List.of(Path.of(name)));
        Expectation expectation = project.expectation();
        if (expectation.golden().isEmpty() && expectation.reference().isEmpty()) {
            throw new BadInputException(
                    name + " names no expected side; open an hlscosim.yaml with a golden or a reference");
        }
        Subject subject = subjects.open(project.withMoreMacros(settings), Map.of());
        if (subject.hasState() && !expectation.reference().isEmpty()) {
            subject.close();
            throw new BadInputException(
                    name + ": a reference cannot keep static variables between a testbench's calls; "
                            + "use a Java golden, or export --format cpp");
        }
        return subject;
    }
}
