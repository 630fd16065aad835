package org.hlscosim.cosim.java;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.SecureClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.hlscosim.axi.Fault;
import org.hlscosim.cosim.build.BuildCache;
import org.hlscosim.cosim.build.BundledFiles;
import org.hlscosim.cosim.build.Fingerprint;
import org.hlscosim.cosim.build.Scratch;
import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.golden.check.CrossCheck;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.model.Kernel;
import org.hlscosim.model.input.BadInputException;
import org.jspecify.annotations.Nullable;

/** The classes of one source file, held in memory. They are cached by its text, the JDK and hlscosim's own build. */
final class CompiledSource extends SecureClassLoader {

    /** A class from each library that a golden may use. */
    private static final List<Class<?>> LIBRARIES =
            List.of(Fixed.class, Fault.class, Kernel.class, CrossCheck.class, UserClasses.class, Nullable.class);

    private final Map<String, byte[]> classes = new TreeMap<>();

    private final CodeSource origin;

    /** The classes count as coming from the source's folder, so that a twin's C++ is looked for there. */
    private CompiledSource(Path source) throws IOException {
        super(CompiledSource.class.getClassLoader());
        origin = new CodeSource(
                source.toAbsolutePath().resolveSibling("").toUri().toURL(), new CodeSigner[0]);
    }

    static CompiledSource of(Path source, BuildCache cache) throws IOException {
        byte[] text = new String(Files.readAllBytes(source), UTF_8)
                .replaceFirst("^\uFEFF", "")
                .getBytes(UTF_8);
        List<String> classPath = new ArrayList<>();
        Fingerprint key = new Fingerprint()
                .add(source.toFile().getName())
                .add(text)
                .add(Runtime.version().toString());
        for (Class<?> library : LIBRARIES) {
            File origin = BundledFiles.origin(library).toFile();
            classPath.add(origin.toString());
            key.add(origin + " " + origin.lastModified() + " " + origin.length());
        }
        CompiledSource compiled = new CompiledSource(source);
        try (Scratch scratch = new Scratch(cache)) {
            Path archive = scratch.folder().resolve("classes.zip");
            cache.fetch(key.hex(), archive, target -> compile(source, text, classPath, target));
            try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(archive))) {
                for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                    compiled.classes.put(UserClasses.className(entry.getName()), zip.readAllBytes());
                }
            }
        }
        return compiled;
    }

    Set<String> classNames() {
        return classes.keySet();
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] code = classes.get(name);
        if (code == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, code, 0, code.length, origin);
    }

    /** Compiles a copy of the text that was fingerprinted, since the file may be saved again meanwhile. */
    private static void compile(Path source, byte[] text, List<String> classPath, Path archive) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new BadInputException("cannot compile " + source + ": the Java in " + System.getProperty("java.home")
                    + " has no compiler; set JAVA_HOME to a JDK, or give a jar");
        }
        Path copy = archive.resolveSibling(source.toFile().getName());
        Path output = archive.resolveSibling("classes");
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        try {
            Files.write(copy, text);
            Files.createDirectory(output);
            List<String> arguments = new ArrayList<>(List.of("-encoding", "UTF-8", "-proc:none", "-nowarn", "-g"));
            arguments.addAll(List.of("-Xmaxerrs", "5", "-cp", String.join(File.pathSeparator, classPath)));
            arguments.addAll(List.of("-d", output.toString(), copy.toString()));
            if (compiler.run(null, errors, errors, arguments.toArray(String[]::new)) != 0) {
                throw new BadInputException("cannot compile " + source + ":\n"
                        + errors.toString(UTF_8)
                                .replace(copy.toString(), source.toString())
                                .strip());
            }
            pack(output, archive);
        } catch (IOException failure) {
            throw FileProblem.of("compile", source, failure);
        }
    }

    private static void pack(Path folder, Path archive) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive));
                Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                zip.putNextEntry(new ZipEntry(folder.relativize(file).toString()));
                Files.copy(file, zip);
            }
        }
    }
}
