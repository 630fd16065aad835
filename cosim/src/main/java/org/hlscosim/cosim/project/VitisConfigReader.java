package org.hlscosim.cosim.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.hlscosim.cosim.project.VitisConfig.Source;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;

/** Reads the {@code key=value} lines of a config file's {@code [hls]} section. */
final class VitisConfigReader {

    private static final String SECTION = "hls.";
    /** The keys that choose code. To pass over a misspelt or misplaced one would check other code than was meant. */
    private static final Pattern DECISIVE = Pattern.compile("(syn|tb)\\.(file|c(sim)?_?flag).*");

    private static final long MAX_BYTES = 16 << 20;

    private final Path file;
    private final Path folder;
    private final Group kernel = new Group();
    private final Group testbench = new Group();
    private final List<String> arguments = new ArrayList<>();
    private final List<String> linkerFlags = new ArrayList<>();
    private final List<String> directives = new ArrayList<>();
    private String section = "";
    private String top = "";

    /** The files and flags under {@code syn.} or {@code tb.}. */
    private static final class Group {
        private final Set<Path> files = new LinkedHashSet<>();
        private final List<String> flags = new ArrayList<>();
        private final Map<Path, List<String>> fileFlags = new HashMap<>();

        List<Source> sources() {
            List<Source> sources = new ArrayList<>();
            for (Path path : files) {
                if (Source.isCompiled(path)) {
                    List<String> all = new ArrayList<>(flags);
                    all.addAll(fileFlags.getOrDefault(path, List.of()));
                    sources.add(new Source(path, List.copyOf(all)));
                }
            }
            return sources;
        }
    }

    VitisConfigReader(Path file) {
        this.file = file;
        folder = file.toAbsolutePath().resolveSibling("").normalize();
    }

    VitisConfig read() {
        int number = 0;
        for (String line : lines()) {
            number++;
            try {
                readLine(line.strip());
            } catch (BadInputException | InvalidPathException problem) {
                throw new BadInputException(file + ":" + number + ": " + problem.getMessage(), problem);
            }
        }
        if (kernel.files.isEmpty() && testbench.files.isEmpty()) {
            throw new BadInputException(file + ": there is no syn.file= or tb.file= line under [hls]");
        }
        List<Path> data = testbench.files.stream()
                .filter(path -> !Source.isCompiled(path))
                .toList();
        return new VitisConfig(
                file, top, kernel.sources(), testbench.sources(), data, arguments, linkerFlags, directives);
    }

    private List<String> lines() {
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw new BadInputException(file + " is larger than 16 MiB, the limit for a config file");
            }
            String text = new String(Files.readAllBytes(file), UTF_8);
            if (text.indexOf('\0') >= 0) {
                throw new BadInputException(file + " is not UTF-8 text; save it as UTF-8");
            }
            return text.replace("\uFEFF", "").replace('\u00a0', ' ').lines().toList();
        } catch (IOException failure) {
            throw FileProblem.of("read", file, failure);
        }
    }

    private void readLine(String line) {
        if (line.isEmpty() || line.startsWith("#") || line.startsWith(";")) {
            return;
        }
        if (line.startsWith("[") && line.indexOf(']') > 0) {
            section = line.substring(1, line.indexOf(']')).strip() + ".";
            return;
        }
        int equals = line.indexOf('=');
        if (equals < 1) {
            throw new BadInputException("expected key=value or [section], but found " + Names.quote(line));
        }
        String name = line.substring(0, equals).strip().toLowerCase(Locale.ROOT);
        String key = section.toLowerCase(Locale.ROOT) + name;
        if (key.startsWith(SECTION)) {
            set(
                    key.substring(SECTION.length()),
                    line.substring(equals + 1).split("\\s#", 2)[0].strip());
        } else if (DECISIVE.matcher(name).matches()) {
            throw new BadInputException(Names.quote(name) + " must stand under [hls]");
        }
    }

    private void set(String key, String value) {
        Group group = key.startsWith("tb.") ? testbench : kernel;
        switch (key) {
            case "syn.top" -> top = unquoted(value);
            case "syn.file", "tb.file" -> group.files.add(existing(key, value));
            case "syn.cflags", "syn.csimflags", "tb.cflags", "tb.csimflags" ->
                group.flags.addAll(FlagWords.flags(value, folder));
            case "syn.file_cflags", "syn.file_csimflags", "tb.file_cflags", "tb.file_csimflags" -> {
                String[] parts = (value.matches("\"[^\"]*\"") ? unquoted(value) : value).split(",", 2);
                if (parts.length < 2) {
                    throw new BadInputException(key + "=" + Names.quote(value) + ": expected FILE,FLAGS");
                }
                group.fileFlags
                        .computeIfAbsent(existing(key, parts[0].strip()), path -> new ArrayList<>())
                        .addAll(FlagWords.flags(parts[1], folder));
            }
            case "syn.blackbox.file" -> addModelOfBlackBox(existing(key, value));
            case "csim.argv" -> arguments.addAll(FlagWords.split(value));
            case "csim.ldflags" -> linkerFlags.addAll(FlagWords.flags(value, folder));
            default -> {
                if (key.startsWith("syn.directive.")) {
                    directives.add(key + "=" + value);
                } else if (DECISIVE.matcher(key).matches()) {
                    throw new BadInputException("unknown key " + Names.quote(key)
                            + "; after syn. or tb. come file, cflags, csimflags, file_cflags and file_csimflags");
                }
            }
        }
    }

    /** RTL that stands in for a function is described in JSON, which names the C++ to simulate in its place. */
    private void addModelOfBlackBox(Path description) {
        try (JsonParser json = new JsonFactory().createParser(description.toFile())) {
            List<String> flags = new ArrayList<>();
            while (json.nextValue() != null) {
                if (json.hasToken(JsonToken.START_OBJECT)) {
                    flags = new ArrayList<>();
                } else if ("cflag".equals(json.currentName())) {
                    flags.addAll(FlagWords.flags(json.getText(), folder));
                } else if ("c_file".equals(json.currentName())) {
                    Path model = existing("c_file", json.getText());
                    kernel.files.add(model);
                    kernel.fileFlags.put(model, flags);
                }
            }
        } catch (IOException failure) {
            throw FileProblem.of("read", description, failure);
        }
    }

    private Path existing(String key, String value) {
        // A file that was saved on Windows parts folders with backslashes.
        Path path = folder.resolve(unquoted(value).replace('\\', '/')).normalize();
        if (value.isEmpty() || !Files.exists(path)) {
            throw new BadInputException(key + "=" + Names.quote(value) + ": there is no such file in " + folder);
        }
        return path;
    }

    private static String unquoted(String value) {
        return value.matches("\".*\"") ? value.substring(1, value.length() - 1) : value;
    }
}
