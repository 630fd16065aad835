package org.hlscosim.cosim.subject;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.hlscosim.cosim.build.Compilation;
import org.hlscosim.cosim.build.Macros;
import org.hlscosim.cosim.glue.TopGlue;
import org.hlscosim.cosim.glue.TopPort;
import org.hlscosim.cosim.project.Project;
import org.hlscosim.golden.batch.Tasks;
import org.hlscosim.golden.typed.IgnoredOutputs;
import org.hlscosim.golden.typed.TypedOutput;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.Signature;
import org.jspecify.annotations.Nullable;

/** A user's kernel and its reference, if it has one, as the compiler sees them, with their ports matched. */
record ProgramPair(
        UserProgram kernel, List<TopPort> ports, @Nullable UserProgram reference, List<TopPort> referencePorts) {
    /** Inspects both at once. */
    static ProgramPair inspect(Compilation compilation, Project project, @Nullable Project other) {
        CompletableFuture<UserSources> otherSources =
                other == null ? null : Tasks.start(() -> UserSources.preprocess(compilation, other));
        UserSources sources = UserSources.preprocess(compilation, project);
        String top = TopChoice.of(sources, project.top()).expression();
        CompletableFuture<UserProgram> inspecting = other == null || otherSources == null
                ? null
                : Tasks.start(() -> UserProgram.inspect(
                        compilation,
                        other.withTop(project.top().isEmpty() ? top : project.top()),
                        Tasks.await(otherSources)));
        UserProgram program = UserProgram.inspect(compilation, project, sources);
        List<TopPort> own = TopPort.allOf(program.function());
        UserProgram otherProgram = inspecting == null ? null : Tasks.await(inspecting);
        List<TopPort> theirs = otherProgram == null ? List.of() : TopPort.allOf(otherProgram.function());
        List<TopPort> ports = IntStream.range(0, own.size())
                .mapToObj(i -> i < theirs.size() ? own.get(i).writableLike(theirs.get(i)) : own.get(i))
                .toList();
        List<TopPort> otherPorts = otherProgram == null ? List.of() : ReferenceMatch.of(ports, theirs);
        return new ProgramPair(program, ports, otherProgram, otherPorts);
    }

    /** Refuses a set-up in which a fault could not show, or a setting would do nothing. */
    void requireSound(Signature signature) {
        Project project = kernel.project();
        String top = kernel.top().expression();
        if (TypedOutput.allOf(signature).isEmpty()) {
            throw new BadInputException(
                    top + " returns nothing and writes no argument, so there is nothing to check; is --top right?");
        }
        List<TopPort> written = ports.stream().filter(TopPort::writable).toList();
        if (!written.isEmpty()
                && new IgnoredOutputs(
                                TopGlue.signature(written), project.ports().ignored())
                        .coverEverything()) {
            throw new BadInputException("--ignore leaves no output of " + top + " to compare");
        }
        Set<Path> files = kernel.sources().files();
        if (reference != null) {
            files.addAll(reference.sources().files());
            if (project.expectation().tolerance() == null && ReferenceMatch.needsTolerance(ports, referencePorts)) {
                throw new BadInputException(
                        "the reference computes in floating point, so it will not match bit for bit; "
                                + "say how many LSBs a value may be off with --tolerance, such as --tolerance 1");
            }
        }
        List<String> macros = project.macros().keySet().stream()
                .filter(key -> !Macros.isReadByHeaders(key))
                .toList();
        Macros.requireUsed(macros, files, kernel.sources().names());
        if (!project.expectation().bind().isEmpty()) {
            throw new BadInputException("bind maps a kernel's ports to those of a built-in golden, but none is named");
        }
    }

    /** As in {@code fir in fir.cpp}. */
    String describe() {
        return kernel.top().expression() + " in " + kernel.sources().names();
    }

    /** The user's files that both sides include or open. */
    List<String> sharedFiles() {
        if (reference == null) {
            return List.of();
        }
        Set<Path> shared = new LinkedHashSet<>(kernel.sources().files());
        shared.retainAll(reference.sources().files());
        kernel.project().data().stream()
                .filter(reference.project().data()::contains)
                .forEach(shared::add);
        return shared.stream().map(ProgramPair::brief).toList();
    }

    private static String brief(Path file) {
        Path here = Path.of("").toAbsolutePath();
        return (file.startsWith(here) ? here.relativize(file) : file).toString();
    }
}
