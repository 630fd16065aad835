package org.hlscosim.cosim.csim;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Cause;
import org.hlscosim.model.run.Outcome;

/**
 * The form in which cases go to the runner and outcomes come back: little-endian, in 64-bit units, scalars first, then
 * each memory and each stream as a count and its words. An outcome ends with the trace of each memory.
 */
final class Wire {
    private static final int UNIT = Long.BYTES;
    private static final long COMPLETED = 0;
    private static final String BEFORE_OFFSETS = "\u001f";

    private final Signature signature;
    private final SourceLines lines;
    private final BusTrace trace;
    private final int argumentBytes;

    Wire(Signature signature, SourceLines lines, BusTrace trace) {
        this.trace = trace;
        this.signature = signature;
        this.lines = lines;
        argumentBytes = signature.arguments().stream()
                .mapToInt(port -> UNIT * limbs(port.type().bits()))
                .sum();
    }

    byte[] encode(List<Case> cases) {
        long size = 0;
        for (Case given : cases) {
            size += 2 * UNIT + inputBytes(given);
        }
        if (size > Integer.MAX_VALUE - UNIT) {
            throw new BadInputException("a case, with those that it continues, is above the limit of 2 GiB");
        }
        ByteBuffer batch = ByteBuffer.allocate((int) size).order(ByteOrder.LITTLE_ENDIAN);
        for (Case given : cases) {
            batch.putLong(given.continues() ? 1 : 0).putLong(inputBytes(given));
            for (int i = 0; i < signature.arguments().size(); i++) {
                putScalar(
                        batch,
                        given.arguments().code(i),
                        signature.arguments().get(i).type().bits());
            }
            putImages(batch, given.memories());
            putImages(batch, given.streams());
        }
        return batch.array();
    }

    List<Outcome> decode(List<Case> cases, byte[] records) {
        ByteBuffer reply = ByteBuffer.wrap(records).order(ByteOrder.LITTLE_ENDIAN);
        List<Outcome> outcomes = new ArrayList<>();
        while (reply.hasRemaining()) {
            long status = reply.getLong();
            int end = (int) reply.getLong() + reply.position();
            outcomes.add(
                    status == COMPLETED
                            ? trace.apply(cases.get(outcomes.size()), completed(reply), reply)
                            : stopped(new String(
                                    records, reply.position(), end - reply.position(), StandardCharsets.UTF_8)));
            reply.position(end);
        }
        return outcomes;
    }

    private long inputBytes(Case given) {
        long bytes = argumentBytes;
        for (List<MemoryImage> images : List.of(given.memories(), given.streams())) {
            for (MemoryImage image : images) {
                bytes += UNIT + image.sizeInBytes() + padding(image);
            }
        }
        return bytes;
    }

    private static void putScalar(ByteBuffer batch, BigInteger code, int bits) {
        for (int limb = 0; limb < limbs(bits); limb++) {
            batch.putLong(code.shiftRight(limb * Long.SIZE).longValue());
        }
    }

    private static void putImages(ByteBuffer batch, List<MemoryImage> images) {
        for (MemoryImage image : images) {
            batch.putLong(image.words()).put(image.bytes());
            batch.position(batch.position() + padding(image));
        }
    }

    private Outcome.Completed completed(ByteBuffer reply) {
        List<BigInteger> results = new ArrayList<>();
        for (Port.Result port : signature.results()) {
            BigInteger pattern = BigInteger.ZERO;
            for (int limb = 0; limb < limbs(port.type().bits()); limb++) {
                pattern =
                        pattern.or(new BigInteger(Long.toUnsignedString(reply.getLong())).shiftLeft(limb * Long.SIZE));
            }
            results.add(port.type().storage().fromBits(pattern).bits());
        }
        List<MemoryImage> memories = new ArrayList<>();
        for (Port.Memory port : signature.memories()) {
            memories.add(image(reply, port.wordBits()));
        }
        List<MemoryImage> streams = new ArrayList<>();
        for (Port.Stream port : signature.streams()) {
            streams.add(image(reply, port.wordBits()));
        }
        return new Outcome.Completed(memories, streams, results, Map.of());
    }

    private static MemoryImage image(ByteBuffer reply, int wordBits) {
        MemoryImage image = MemoryImage.readFrom(reply, wordBits, (int) reply.getLong());
        reply.position(reply.position() + padding(image));
        return image;
    }

    /** Reads {@code kind:message}, which the offsets of the active calls may follow. */
    private Outcome stopped(String text) {
        String kind = text.substring(0, text.indexOf(':'));
        String[] parts = text.substring(kind.length() + 1).split(BEFORE_OFFSETS, 2);
        String message = parts[0];
        Supplier<String> line = parts.length == 2 && parts[1].matches("[0-9a-f][0-9a-f ]*")
                ? () -> lines.at(List.of(parts[1].strip().split(" ", -1)))
                : null;
        return switch (kind) {
            case "setup" -> throw new BadInputException("cannot run the compiled kernel: " + message);
            case "own-assert" -> new Outcome.Asserted(message);
            case "assert" -> new Outcome.Stopped(Cause.ASSERT, "was stopped: " + message, line);
            case "stream" -> new Outcome.Stopped(Cause.STREAM, "was stopped: " + message, line);
            case "out-of-bounds" -> new Outcome.Stopped(Cause.OUT_OF_BOUNDS, message, line);
            case "uninitialised" -> new Outcome.Stopped(Cause.UNINITIALISED, message);
            case "timeout" -> new Outcome.Stopped(Cause.TIMEOUT, message, line);
            case "crash" -> new Outcome.Stopped(Cause.CRASH, message, line);
            default -> new Outcome.Stopped(Cause.UNKNOWN, message);
        };
    }

    private static int limbs(int bits) {
        return (bits + Long.SIZE - 1) / Long.SIZE;
    }

    private static int padding(MemoryImage image) {
        return -image.sizeInBytes() & (UNIT - 1);
    }
}
