package org.hlscosim.golden.vectors;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.hlscosim.golden.batch.CaseSource;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.golden.files.JsonProblem;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Case;
import org.jspecify.annotations.Nullable;

/** Streams a vector file. Anything wrong with it is a {@link BadInputException} that names the place. */
public final class VectorReader implements AutoCloseable {
    private static final int DEPTH_OF_A_CASE = 2;

    private final Path path;
    private final HeaderReader keys = new HeaderReader();
    private final HexWords hex = new HexWords();
    private final VectorHeader header;
    private JsonCursor json;
    private @Nullable CaseReader currentCase;
    private @Nullable Case lookahead;
    private long casesRead;
    private boolean finished;

    /** Opens a file and reads its header. If that follows the cases, the file is read twice. */
    public VectorReader(Path path) {
        this.path = path;
        try {
            json = new JsonCursor(Files.newInputStream(path));
        } catch (IOException failure) {
            throw FileProblem.of("read", path, failure);
        }
        try {
            header = readHeader();
        } catch (IOException | BadInputException problem) {
            BadInputException placed = placed(problem);
            close();
            throw placed;
        }
    }

    public VectorHeader header() {
        return header;
    }

    /** The cases, each with its recorded outcome. {@code signature} is that of the kernel which the header names. */
    public CaseSource cases(Signature signature) {
        return () -> {
            try {
                return nextBatch(signature);
            } catch (IOException | BadInputException problem) {
                throw placed(problem);
            }
        };
    }

    private VectorHeader readHeader() throws IOException {
        if (readToCases() && !keys.isComplete()) {
            json.parser.skipChildren();
            keys.readToCases(json);
            if (keys.isComplete()) {
                if (!Files.isRegularFile(path)) {
                    throw new BadInputException("a pipe cannot be read twice, so \"cases\" must be its last key");
                }
                json.close();
                json = new JsonCursor(Files.newInputStream(path));
                readToCases();
            }
        }
        return keys.header();
    }

    private boolean readToCases() throws IOException {
        json.parser.nextToken();
        json.requireObject();
        return keys.readToCases(json);
    }

    private @Nullable Supplier<List<Case>> nextBatch(Signature signature) throws IOException {
        List<Case> batch = new ArrayList<>();
        long bytes = 0;
        Case next = lookahead == null ? nextCase(signature) : lookahead;
        while (next != null
                && (next.continues() || (batch.size() < CaseSource.BATCH_CASES && bytes < CaseSource.BATCH_BYTES))) {
            batch.add(next);
            bytes += next.sizeInBytes();
            next = nextCase(signature);
        }
        lookahead = next;
        return batch.isEmpty() ? null : () -> batch;
    }

    private @Nullable Case nextCase(Signature signature) throws IOException {
        currentCase = null;
        if (finished) {
            return null;
        }
        if (!json.nextElement()) {
            finished = true;
            keys.readToCases(json);
            return null;
        }
        casesRead++;
        currentCase = new CaseReader(json, signature, hex);
        Case read = currentCase.read();
        if (casesRead == 1 && read.continues()) {
            throw new BadInputException("\"continues\" is true, but no case comes before");
        }
        return read;
    }

    private BadInputException placed(Exception problem) {
        if (problem instanceof BadInputException refusal) {
            String below = json.pathBelow(currentCase == null ? 0 : DEPTH_OF_A_CASE);
            return refusal.at(place(json.parser.currentTokenLocation()) + (below.isEmpty() ? "" : ": " + below));
        }
        if (problem instanceof JsonProcessingException broken) {

            return new BadInputException(JsonProblem.reason(broken), broken).at(place(json.parser.currentLocation()));
        }
        return FileProblem.of("read", path, (IOException) problem);
    }

    private String place(JsonLocation location) {
        String line = path + ":" + Math.max(1, location.getLineNr());
        if (currentCase == null) {
            return line;
        }
        return line + ": case " + (currentCase.name().isEmpty() ? casesRead : Names.quote(currentCase.name()));
    }

    @Override
    public void close() {
        try {
            json.close();
        } catch (IOException failure) {
            throw FileProblem.of("read", path, failure);
        }
    }
}
