package org.hlscosim.golden.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeFileTest {
    @TempDir
    private Path folder;

    @Test
    void aFailedWriteKeepsTheOldFileAndLeavesNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("v.json"), "old");
        assertThatThrownBy(() -> WholeFile.write(file, out -> {
                    out.write('n');
                    throw new IOException("No space left on device");
                }))
                .hasMessage("cannot write " + file + ": No space left on device");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("v.json");
    }

    @Test
    void whatAKilledRunLeftGoesAfterADay() throws IOException {
        Path live = Files.createFile(WholeFile.partialIn(folder));
        Path staged = Files.createDirectory(WholeFile.partialIn(folder));
        Files.createFile(staged.resolve("case0.memh"));
        Path users = Files.createFile(folder.resolve("my.part"));
        for (Path old : List.of(Files.createFile(WholeFile.partialIn(folder)), staged, users)) {
            Files.setLastModifiedTime(old, FileTime.fromMillis(0));
        }
        WholeFile.write(folder.resolve("v.json"), out -> out.write('n'));
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder(live.toFile().getName(), "my.part", "v.json");
    }

    @Test
    void aLinkStaysALink() throws IOException {
        Path file = Files.writeString(folder.resolve("v.json"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("latest.json"), file);
        WholeFile.write(link, out -> out.write('n'));
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("n");
    }
}
