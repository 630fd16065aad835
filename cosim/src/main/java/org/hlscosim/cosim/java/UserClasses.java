package org.hlscosim.cosim.java;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.hlscosim.cosim.build.BuildCache;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.model.input.BadInputException;

/** Loads the classes of a jar, or of a {@code .java} file, which is compiled on the fly. They see all of hlscosim's. */
public final class UserClasses {

    private static final String CLASS = ".class";

    private UserClasses() {}

    /**
     * The file's named classes, none of them initialised yet. Those that need a missing library are left out.
     *
     * @throws BadInputException if the file is missing or damaged, or with the compiler's errors
     */
    public static List<Class<?>> load(Path javaFileOrJar, BuildCache cache) {
        String name = javaFileOrJar.toString().toLowerCase(Locale.ROOT);
        if (!name.endsWith(".java") && !name.endsWith(".jar")) {
            throw new BadInputException(javaFileOrJar + ": expected a .java file or a .jar");
        }
        if (!Files.isRegularFile(javaFileOrJar)) {
            throw new BadInputException("cannot read " + javaFileOrJar + ": no such file");
        }
        try {
            if (name.endsWith(".java")) {
                CompiledSource compiled = CompiledSource.of(javaFileOrJar, cache);
                return loadAll(javaFileOrJar, compiled.classNames(), compiled);
            }
            URL[] jar = {javaFileOrJar.toUri().toURL()};
            return loadAll(
                    javaFileOrJar, namesIn(javaFileOrJar), new URLClassLoader(jar, UserClasses.class.getClassLoader()));
        } catch (IOException failure) {
            throw FileProblem.of("read", javaFileOrJar, failure);
        }
    }

    /**
     * An instance of the one class in the file that implements {@code type}, made by its constructor without parameters.
     *
     * @throws BadInputException if there is none or more than one, or if the constructor throws
     */
    public static <T> T instanceOf(Class<T> type, Path javaFileOrJar, BuildCache cache) {
        List<Class<?>> found = load(javaFileOrJar, cache).stream()
                .filter(each -> type.isAssignableFrom(each) && !Modifier.isAbstract(each.getModifiers()))
                .toList();
        if (found.size() != 1) {
            throw new BadInputException(
                    javaFileOrJar + " must hold one class that implements " + type.getName() + ", but holds "
                            + (found.isEmpty()
                                    ? "none"
                                    : found.stream().map(Class::getName).toList()));
        }
        String place = javaFileOrJar + ": " + found.get(0).getName();
        try {
            Constructor<?> constructor = found.get(0).getDeclaredConstructor();
            constructor.setAccessible(true);
            return type.cast(constructor.newInstance());
        } catch (NoSuchMethodException missing) {
            throw new BadInputException(place + " needs a constructor without parameters", missing);
        } catch (ReflectiveOperationException | LinkageError failure) {
            throw new BadInputException(
                    place + " threw " + Objects.requireNonNullElse(failure.getCause(), failure), failure);
        }
    }

    private static List<String> namesIn(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.endsWith(CLASS) && !name.contains("-"))
                    .map(UserClasses::className)
                    .toList();
        }
    }

    static String className(String entry) {
        return entry.substring(0, entry.length() - CLASS.length()).replace('/', '.');
    }

    private static List<Class<?>> loadAll(Path file, Collection<String> names, ClassLoader loader) {
        List<Class<?>> classes = new ArrayList<>();
        Throwable unloadable = null;
        for (String name : names) {
            try {
                Class<?> loaded = Class.forName(name, false, loader);
                // A jar may bundle a copy of hlscosim itself.
                if (loader.equals(loaded.getClassLoader()) && loaded.getCanonicalName() != null) {
                    classes.add(loaded);
                }
            } catch (ClassNotFoundException | LinkageError failure) {
                unloadable = failure;
            }
        }
        if (classes.isEmpty() && unloadable != null) {
            throw new BadInputException("cannot load the classes of " + file + ": " + unloadable, unloadable);
        }
        return classes;
    }
}
