package org.hlscosim.cosim.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hlscosim.cosim.project.VitisConfig.Source;
import org.hlscosim.model.input.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VitisConfigTest {

    @TempDir
    private Path folder;

    private VitisConfig read(String text) throws IOException {
        for (String name : List.of("a.cpp", "a.h", "src/b c.c", "tb.cpp", "data/in.dat")) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), "");
        }
        return VitisConfig.read(Files.writeString(folder.resolve("hls_config.cfg"), text));
    }

    @Test
    void readsWhatSimulationNeedsFromAFileSavedOnWindows() throws IOException {
        VitisConfig config = read("\uFEFF" + """
                part=xcvu9p
                # a comment

                [HLS]
                clock=4
                syn.top = top # the kernel
                syn.file_cflags=./a.cpp, -DNAME=\\"x\\" -I inc -Wl,-z
                syn.file=a.cpp
                syn.file=a.h
                syn.file="src\\b c.c"
                syn.cflags="-DW=8 -Isrc"
                syn.csimflags=-DSIM
                tb.file=tb.cpp
                tb.file=data
                tb.cflags='-DT=a b'
                csim.argv=one "two words" ''
                csim.ldflags=-L lib -lm
                syn.directive.interface=top mode=m_axi depth=5 a
                [vivado]
                syn.top=other
                """.replace("\n", "\r\n"));

        String src = "-I" + folder.resolve("src");
        String inc = folder.resolve("inc").toString();
        assertThat(config.top()).isEqualTo("top");
        assertThat(config.sources())
                .containsExactly(
                        new Source(
                                folder.resolve("a.cpp"),
                                List.of("-DW=8", src, "-DSIM", "-DNAME=\"x\"", "-I", inc, "-Wl,-z")),
                        new Source(folder.resolve("src/b c.c"), List.of("-DW=8", src, "-DSIM")));
        assertThat(config.testbench()).containsExactly(new Source(folder.resolve("tb.cpp"), List.of("-DT=a b")));
        assertThat(config.dataFiles()).containsExactly(folder.resolve("data"));
        assertThat(config.arguments()).containsExactly("one", "two words", "");
        assertThat(config.linkerFlags())
                .containsExactly("-L", folder.resolve("lib").toString(), "-lm");
        assertThat(config.directives()).containsExactly("syn.directive.interface=top mode=m_axi depth=5 a");
    }

    @Test
    void pastedSpacesAndQuotesRoundAWholeValueChangeNothing() throws IOException {
        Files.writeString(folder.resolve("FAST"), "");
        assertThat(read("[hls]\nsyn.file\u00a0=a.cpp\nsyn.file_cflags=\"a.cpp,-DA\u00a0-D FAST\"")
                        .sources())
                .containsExactly(new Source(folder.resolve("a.cpp"), List.of("-DA", "-D", "FAST")));
        assertThatThrownBy(() -> read("syn.cflags=-DA\n[hls]\nsyn.file=a.cpp"))
                .hasMessageContaining("cfg:1: \"syn.cflags\" must stand under [hls]");
    }

    @Test
    void aBlackBoxBringsItsCppModel() throws IOException {
        Files.writeString(folder.resolve("box.json"), "{\"c_files\": [{\"c_file\": \"a.cpp\", \"cflag\": \"-DX\"}]}");

        assertThat(read("[hls]\nsyn.blackbox.file=box.json").sources())
                .containsExactly(new Source(folder.resolve("a.cpp"), List.of("-DX")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            syn.file=gone.cpp      | cfg:2: syn.file="gone.cpp": there is no such file
            syn.file a.cpp         | cfg:2: expected key=value
            tb.cflags=-DA="b       | cfg:2: the quote " is never closed
            syn.file_cflags=-DW=8  | cfg:2: syn.file_cflags="-DW=8": expected FILE,FLAGS
            syn.cflag=-DW=8        | cfg:2: unknown key "syn.cflag"
            clock=4                | there is no syn.file= or tb.file= line
            """)
    void refusesABadLineByItsNumber(String line, String message) {
        assertThatThrownBy(() -> read("[hls]\n" + line))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
