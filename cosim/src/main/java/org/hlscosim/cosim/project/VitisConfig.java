package org.hlscosim.cosim.project;

import java.nio.file.Path;
import java.util.List;

/**
 * What C simulation needs of a Vitis {@code hls_config.cfg}. Every path is absolute, those in flags included.
 *
 * @param top the top function, or empty if the file names none
 * @param sources the kernel's C and C++ files, without its headers
 * @param testbench the testbench's C and C++ files
 * @param dataFiles the testbench's other files and folders, which Vitis copies to where it runs
 * @param directives each {@code syn.directive.*} line, as in {@code syn.directive.interface=top mode=m_axi depth=5 a}
 */
public record VitisConfig(
        Path file,
        String top,
        List<Source> sources,
        List<Source> testbench,
        List<Path> dataFiles,
        List<String> arguments,
        List<String> linkerFlags,
        List<String> directives) {

    /** A file to compile, with all its flags for C simulation: the global cflags and csimflags, then its own. */
    public record Source(Path file, List<String> flags) {

        /** Whether a file is one to compile, rather than a header or data. */
        public static boolean isCompiled(Path file) {
            return file.toString().matches("(?is).*\\.(c|cc|cpp|cxx|c\\+\\+)");
        }

        /** Whether the language is C rather than C++. */
        public boolean isC() {
            return file.toString().endsWith(".c");
        }
    }

    /**
     * Reads a file. Keys that do not bear on C simulation are ignored.
     *
     * @throws org.hlscosim.model.input.BadInputException naming the line, if it is malformed or names a missing file
     */
    public static VitisConfig read(Path file) {
        return new VitisConfigReader(file).read();
    }
}
