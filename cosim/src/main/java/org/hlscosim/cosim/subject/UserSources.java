package org.hlscosim.cosim.subject;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.hlscosim.cosim.build.Compilation;
import org.hlscosim.cosim.build.Macros;
import org.hlscosim.cosim.build.Unit;
import org.hlscosim.cosim.project.Project;
import org.hlscosim.cosim.project.VitisConfig.Source;
import org.hlscosim.cosim.signature.UserTokens;
import org.hlscosim.golden.batch.Tasks;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;

/**
 * A project's sources after the preprocessor.
 *
 * @param tokens for each unit, the code that the user wrote
 */
record UserSources(List<Unit> units, List<List<String>> tokens) {
    static UserSources preprocess(Compilation compilation, Project project) {
        if (project.sources().isEmpty()) {
            throw new BadInputException("the project names no C or C++ source of the kernel");
        }
        project.macros().forEach((key, value) -> {
            if (!key.matches("[A-Za-z_]\\w*") || value.contains("\n")) {
                throw new BadInputException(
                        "-D " + Names.quote(key + "=" + value) + ": expected a macro's name, and a value on one line");
            }
        });
        List<CompletableFuture<Unit>> running = new ArrayList<>();
        for (Source source : project.sources()) {
            List<String> flags = new ArrayList<>(source.flags());
            flags.addAll(project.flags());
            running.add(Tasks.start(() -> compilation.preprocess(
                    source.file().toString(), source.file(), new Macros(project.macros()), flags, List.of())));
        }
        List<Unit> units = running.stream().map(Tasks::await).toList();
        return new UserSources(
                units,
                units.stream()
                        .map(unit -> UserTokens.of(
                                Objects.requireNonNull(unit.preprocessed()).userText()))
                        .toList());
    }

    /** The sources and the user's headers that they include, by real path. */
    Set<Path> files() {
        Set<Path> files = new LinkedHashSet<>();
        for (Unit unit : units) {
            for (Path file : unit.userFiles()) {
                try {
                    files.add(file.toRealPath());
                } catch (IOException failure) {
                    throw FileProblem.of("read", file, failure);
                }
            }
        }
        return files;
    }

    /** The code of every unit, without the file names and line numbers that asserts carry. */
    Set<List<String>> code() {
        Set<List<String>> code = new LinkedHashSet<>();
        for (List<String> unit : tokens) {
            List<String> kept = new ArrayList<>();
            for (int i = 0; i < unit.size(); i++) {
                if (unit.get(i).equals("__assert_fail")) {
                    i = UserTokens.closing(unit, i + 1);
                } else {
                    kept.add(unit.get(i));
                }
            }
            code.add(kept);
        }
        return code;
    }

    /** Whether the code may ask a stream if it holds anything. */
    boolean polls() {
        return tokens.stream()
                .anyMatch(unit -> Stream.of("empty", "read_nb", "size")
                        .anyMatch(method -> Collections.indexOfSubList(unit, List.of(".", method, "(")) >= 0
                                || Collections.indexOfSubList(unit, List.of("->", method, "(")) >= 0));
    }

    String names() {
        return String.join(", ", units.stream().map(Unit::name).toList());
    }
}
