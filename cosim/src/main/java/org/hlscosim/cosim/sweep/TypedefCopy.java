package org.hlscosim.cosim.sweep;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.hlscosim.cosim.build.Fingerprint;
import org.hlscosim.cosim.project.Project;
import org.hlscosim.cosim.project.VitisConfig;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.golden.files.WholeFile;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;

/** A copy of a kernel's files in which some typedefs take their types from macros. The user's files stay as they are. */
final class TypedefCopy {
    private TypedefCopy() {}

    static String macroFor(String typedef) {
        return "HLSCOSIM_TYPE_" + typedef;
    }

    /** The project on a copy of {@code files} under {@code parent}. Its place follows its text, so builds are cached. */
    static Project of(Project project, Set<Path> files, Set<String> typedefs, Path parent) {
        Map<Path, String> texts = new LinkedHashMap<>();
        for (Path file : files) {
            try {
                texts.put(file, Files.readString(file, StandardCharsets.ISO_8859_1));
            } catch (IOException failure) {
                throw FileProblem.of("read", file, failure);
            }
        }
        typedefs.forEach(name -> redirect(name, texts));
        Fingerprint key = new Fingerprint();
        texts.forEach((file, text) -> key.add(file.toString()).add(text));
        Path root = parent.resolve("copy-" + key.hex());
        texts.forEach((file, text) ->
                WholeFile.write(inside(root, file), out -> out.write(text.getBytes(StandardCharsets.ISO_8859_1))));
        List<VitisConfig.Source> sources = project.sources().stream()
                .map(source ->
                        new VitisConfig.Source(inside(root, source.file()), withCopiedFolders(source.flags(), root)))
                .toList();
        return new Project(
                sources,
                project.top(),
                project.macros(),
                withCopiedFolders(project.flags(), root),
                project.directives(),
                project.data(),
                project.calls(),
                project.ports(),
                project.expectation());
    }

    /** Whether a name is a typedef's, with no conditional that lets a macro take its place. */
    static boolean isOnlyATypedef(String name, String code) {
        String quoted = Pattern.quote(name);
        return Pattern.compile(declarationOf(quoted)).matcher(code).find()
                && !Pattern.compile("#\\s*(el)?if.*\\b" + quoted + "\\b")
                        .matcher(code)
                        .find();
    }

    private static String declarationOf(String name) {
        return "\\btypedef\\b[^;{}]*?\\b" + name + "\\s*;|\\busing\\s+" + name + "\\s*=[^;{}]*;";
    }

    private static void redirect(String name, Map<Path, String> texts) {
        if (!name.matches("[A-Za-z_]\\w*")) {
            throw new BadInputException("--type " + Names.quote(name) + ": expected the plain name of a typedef");
        }
        // Comments and strings come first, so that what they hold is passed over.
        Pattern pattern = Pattern.compile("//[^\\n]*|(?s:/\\*.*?\\*/)|\"[^\"\\n]*\"|(" + declarationOf(name) + ")");
        if (texts.values().stream()
                .allMatch(text -> pattern.matcher(text).results().allMatch(match -> match.group(1) == null))) {
            throw new BadInputException("--type " + name + ": the kernel's files have no 'typedef ... " + name
                    + ";' and no 'using " + name + " = ...;'");
        }
        texts.replaceAll((file, text) -> pattern.matcher(text)
                .replaceAll(match -> match.group(1) == null
                        ? "$0"
                        : "typedef " + macroFor(name) + " " + name + ";"
                                + match.group().replaceAll("[^\\n]", "")));
    }

    /** Each include folder's copy goes before the folder itself. */
    private static List<String> withCopiedFolders(List<String> flags, Path root) {
        List<String> all = new ArrayList<>();
        for (int i = 0; i < flags.size(); i++) {
            String flag = flags.get(i);
            String folder = flag.equals("-I") && i + 1 < flags.size()
                    ? flags.get(i + 1)
                    : flag.startsWith("-I") ? flag.substring(2) : "";
            if (!folder.isEmpty() && Files.isDirectory(Path.of(folder))) {
                all.add("-I" + inside(root, Path.of(folder)));
            }
            all.add(flag);
        }
        return all;
    }

    private static Path inside(Path root, Path original) {
        try {
            return Path.of(root.toString(), original.toRealPath().toString());
        } catch (IOException failure) {
            throw FileProblem.of("read", original, failure);
        }
    }
}
