package org.hlscosim.cosim.profile;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hlscosim.cosim.build.Tool;
import org.hlscosim.cosim.profile.CountsFile.Site;
import org.hlscosim.golden.files.FileProblem;

/** Finds the user's line behind a call stack: its innermost frame, inlined or not, outside our headers and the system's. */
final class Attribution {
    private static final int ADDRESSES_A_CALL = 20_000;
    private static final Pattern FRAME = Pattern.compile("(.*):(\\d{1,9})(?: \\(discriminator \\d+\\))?");
    private static final Pattern SYSTEM =
            Pattern.compile("/usr/(include|lib)/.*|.*/include/c\\+\\+/.*|.*<hlscosim glue>");

    /** These convert and copy to do their work, which is no store of the user's. */
    private static final Pattern HELPER = Pattern.compile("concat\\.h|slices\\.h|streaming\\.h");

    /** Where the compiler places the assignment operator that it writes for a struct. */
    private static final Pattern CLASS_HEAD =
            Pattern.compile("(typedef\\s+|template\\s*<.*>\\s*)?(struct|class)\\b[^=]*");

    private record Frame(Path file, int line) {}

    private final List<Path> ownFolders;
    private final Map<Integer, List<Frame>> frames = new HashMap<>();
    private final Map<Path, List<String>> texts = new HashMap<>();

    Attribution(Path program, List<Site> sites, List<Path> ownFolders) {
        this.ownFolders = ownFolders.stream().map(Path::normalize).toList();
        List<Integer> addresses = sites.stream()
                .flatMap(site -> site.returnAddresses().stream())
                .distinct()
                .toList();
        for (int from = 0; from < addresses.size(); from += ADDRESSES_A_CALL) {
            lookUp(program, addresses.subList(from, Math.min(addresses.size(), from + ADDRESSES_A_CALL)));
        }
    }

    private void lookUp(Path program, List<Integer> addresses) {
        List<String> arguments = new ArrayList<>(List.of("--addresses", "--inlines", "-e", program.toString()));
        // A return address may belong to the next line; the byte before it is the call's.
        addresses.forEach(address -> arguments.add(Integer.toHexString(address - 1)));
        byte[] answer = Tool.binutils("addr2line").run("find the source lines", arguments);
        List<Frame> current = new ArrayList<>();
        for (String line : new String(answer, StandardCharsets.UTF_8).lines().toList()) {
            Matcher frame = FRAME.matcher(line);
            if (frame.matches()) {
                current.add(new Frame(Path.of(frame.group(1)).normalize(), Integer.parseInt(frame.group(2))));
            } else if (line.startsWith("0x")) {
                current = new ArrayList<>();
                frames.put(Integer.parseUnsignedInt(line.substring(2), 16) + 1, current);
            }
        }
    }

    Optional<SourceLine> lineOf(Site site) {
        for (int address : site.returnAddresses()) {
            for (Frame frame : frames.getOrDefault(address, List.of())) {
                if (ownFolders.stream().anyMatch(frame.file()::startsWith)) {
                    if (isHelpersWork(site.event(), frame.file().toFile().getName())) {
                        return Optional.empty();
                    }
                } else if (frame.line() > 0
                        && !SYSTEM.matcher(frame.file().toString()).matches()) {
                    SourceLine line = read(frame);
                    if (site.event() != Event.COPY
                            || !CLASS_HEAD.matcher(line.text()).matches()) {
                        return Optional.of(line);
                    }
                }
            }
        }
        return Optional.empty();
    }

    private static boolean isHelpersWork(Event event, String header) {
        return event == Event.SLICE
                ? header.equals("concat.h")
                : !event.isQuirk() && HELPER.matcher(header).matches();
    }

    private SourceLine read(Frame frame) {
        List<String> lines = texts.computeIfAbsent(frame.file(), Attribution::linesOf);
        Path here = Path.of("").toAbsolutePath();
        return new SourceLine(
                (frame.file().startsWith(here) ? here.relativize(frame.file()) : frame.file()).toString(),
                frame.line(),
                frame.line() > lines.size()
                        ? ""
                        : lines.get(frame.line() - 1)
                                .replaceAll("[\\p{Cntrl}\\uFEFF]", " ")
                                .strip());
    }

    /** A {@code #line} directive may name a file that is not there. */
    private static List<String> linesOf(Path file) {
        try {
            return Files.isRegularFile(file)
                    ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
                            .lines()
                            .toList()
                    : List.of();
        } catch (IOException failure) {
            throw FileProblem.of("read", file, failure);
        }
    }
}
