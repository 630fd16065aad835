package org.hlscosim.cosim.rtl;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.model.input.BadInputException;

/**
 * The files of one design.
 *
 * @param data the other files beside the Verilog, which it may open
 * @param modules the text of the file that defines each module
 */
record Sources(Path folder, String top, List<Path> verilog, List<Path> data, Map<String, String> modules) {
    private static final Pattern MODULE = Pattern.compile("(?m)^\\s*(?:\\(\\*.*\\*\\)\\s*)?module\\s+(\\w+)");

    /** Reads a folder of Verilog, or the {@code syn/verilog} of a solution. */
    static Sources read(Path given, String top) {
        if (!Files.isDirectory(given)) {
            throw new BadInputException("--rtl " + given + ": no such folder");
        }
        Path folder = Files.isDirectory(given.resolve("syn/verilog")) ? given.resolve("syn/verilog") : given;
        try (Stream<Path> listing = Files.list(folder.toAbsolutePath().normalize())) {
            List<Path> files = listing.filter(Files::isRegularFile).sorted().toList();
            List<Path> verilog = files.stream().filter(Sources::isVerilog).toList();
            Map<String, String> modules = new LinkedHashMap<>();
            for (Path file : verilog) {
                String text =
                        Files.readString(file, StandardCharsets.ISO_8859_1).replaceFirst("^\u00ef\u00bb\u00bf", "");
                MODULE.matcher(text).results().forEach(module -> modules.put(module.group(1), text));
            }
            if (!modules.containsKey(top)) {
                throw new BadInputException("--rtl " + given + ": no top module named " + top
                        + (modules.isEmpty()
                                ? "; there is no .v or .sv file with a module. Name a solution's syn/verilog folder"
                                : "; choose one with --rtl-top, such as "
                                        + String.join(
                                                ", ",
                                                modules.keySet().stream()
                                                        .limit(8)
                                                        .toList())));
            }
            return new Sources(
                    folder,
                    top,
                    verilog,
                    files.stream().filter(file -> !isVerilog(file)).toList(),
                    modules);
        } catch (IOException failure) {
            throw FileProblem.of("read", folder, failure);
        }
    }

    private static boolean isVerilog(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).matches(".*\\.s?v");
    }

    /** The text of the adapter that Vitis names after the top, a bundle and its sort, or else of the top's own file. */
    String adapter(String bundle, String sort) {
        return modules.getOrDefault(top + "_" + bundle + "_" + sort, modules.getOrDefault(top, ""));
    }

    /** A number that the top passes to the adapter of an m_axi bundle. */
    int adapterParameter(String bundle, String name, int otherwise) {
        Matcher value = Pattern.compile("\\b" + Pattern.quote(top + "_" + bundle + "_m_axi") + "\\s*#[^;]*?\\." + name
                        + "\\s*\\(\\s*(\\d{1,9})\\s*\\)")
                .matcher(modules.getOrDefault(top, ""));
        return value.find() ? Integer.parseInt(value.group(1)) : otherwise;
    }
}
