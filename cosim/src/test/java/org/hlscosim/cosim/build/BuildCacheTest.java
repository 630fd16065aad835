package org.hlscosim.cosim.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hlscosim.golden.files.WholeFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildCacheTest {
    private final List<String> built = new ArrayList<>();

    @TempDir
    private Path folder;

    private void fetch(String key) {
        Path target = folder.resolve("target");
        new BuildCache(folder, 250).fetch(key, target, file -> {
            built.add(key);
            WholeFile.write(file, out -> out.write(new byte[100]));
        });
        assertThat(target).hasBinaryContent(new byte[100]);
    }

    @Test
    void buildsOnceUnlessTheEntryIsDamaged() throws IOException {
        fetch("a");
        fetch("a");
        assertThat(built).containsExactly("a");
        Path entry = folder.resolve("builds/a");
        byte[] bytes = Files.readAllBytes(entry);
        bytes[7] ^= 1;
        Files.write(entry, bytes);
        fetch("a");
        Files.write(entry, new byte[3]);
        fetch("a");
        Files.delete(entry);
        Files.createDirectories(entry.resolve("stray"));
        fetch("a");
        fetch("a");
        assertThat(built).containsExactly("a", "a", "a", "a");
    }

    @Test
    void dropsTheEntryUsedLongestAgo() throws IOException {
        fetch("a");
        fetch("b");
        Files.setLastModifiedTime(folder.resolve("builds/a"), FileTime.fromMillis(1000));
        Files.setLastModifiedTime(folder.resolve("builds/b"), FileTime.fromMillis(2000));
        fetch("a");
        fetch("c");
        assertThat(folder.resolve("builds").toFile().list()).containsExactlyInAnyOrder("a", "c");
    }

    @Test
    void aVitisInstallSuppliesTheHeadersUnlessOursAreForced() throws IOException {
        Path include = Files.createDirectories(folder.resolve("vitis/include"));
        Files.createFile(include.resolve("ap_int.h"));
        Files.createFile(include.resolve("ap_fixed.h"));
        Map<String, String> environment =
                Map.of("XILINX_VITIS", folder.resolve("vitis").toString());
        BuildCache cache = new BuildCache(folder, 0);
        assertThat(ApHeaders.choose(null, environment, cache).folder()).isEqualTo(include);
        assertThat(ApHeaders.choose("portable", environment, cache).portable()).isTrue();
        assertThat(ApHeaders.choose(null, Map.of(), cache).portable()).isTrue();
    }
}
