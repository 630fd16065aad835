package org.hlscosim.golden.vectors;

import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Objects;
import org.hlscosim.golden.check.Finding;
import org.hlscosim.golden.files.WholeFile;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.run.Case;

/** Saves a failing case as a vector file. */
public final class FindingFile {
    private FindingFile() {}

    /** The name ends in a hash of the case, so that another run's finding does not take this one's place. */
    public static Path save(Path folder, ConfiguredKernel kernel, Finding finding, String source) {
        Case failed = finding.failedCase();
        int hash = Objects.hash(
                kernel.config().toString(), failed.arguments().toString(), failed.memories(), failed.streams());
        String name = kernel.name().replaceAll("[^\\w-]", "_") + "-" + finding.caseNumber() + "-"
                + HexFormat.of().toHexDigits(hash, 6);
        Path file = folder.resolve(name + ".json");
        WholeFile.write(file, out -> {
            VectorWriter writer = new VectorWriter(out, kernel.name(), kernel.config(), kernel.signature(), source);
            for (Case vector : finding.vectors()) {
                writer.write(vector);
            }
            writer.finish();
        });
        return file;
    }
}
