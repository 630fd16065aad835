package org.hlscosim.golden.sweep;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiConsumer;
import java.util.zip.CRC32;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.model.real.Cost;

/**
 * The points of one sweep that are done, in a folder. Each process appends to a file of its own, in blocks with a
 * checksum, so one that is killed loses only its last block. Safe for several threads.
 */
public final class Journal {
    private static final String SUFFIX = ".points";

    private final Path folder;
    private final Path file;
    private final long patienceNanos;
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private final DataOutputStream entries = new DataOutputStream(pending);
    private long lastFlush = System.nanoTime();

    /** A journal that writes no more often than {@code patience}, so that a short sweep never touches the disk. */
    public Journal(Path folder, Duration patience) {
        this.folder = folder;
        this.file = folder.resolve(Long.toHexString(ThreadLocalRandom.current().nextLong()) + SUFFIX);
        this.patienceNanos = patience.toNanos();
    }

    /** Gives every point that any process has recorded. */
    void read(BiConsumer<Integer, PointResult> points) {
        for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
            try {
                if (name.endsWith(SUFFIX)) {
                    readBlocks(ByteBuffer.wrap(Files.readAllBytes(folder.resolve(name))), points);
                }
            } catch (NoSuchFileException finished) {
                // The same sweep, running beside this one, is done and has cleared the folder.
            } catch (IOException failure) {
                throw FileProblem.of("read", folder.resolve(name), failure);
            }
        }
    }

    private static void readBlocks(ByteBuffer blocks, BiConsumer<Integer, PointResult> points) {
        while (blocks.remaining() > 2 * Integer.BYTES) {
            int length = blocks.getInt();
            int checksum = blocks.getInt();
            if (length <= 0
                    || length > blocks.remaining()
                    || checksum(blocks.slice().limit(length)) != checksum) {
                return;
            }
            for (int end = blocks.position() + length; blocks.position() < end; ) {
                points.accept(blocks.getInt(), decode(blocks));
            }
        }
    }

    synchronized void add(int point, PointResult result) {
        try {
            entries.writeInt(point);
            encode(result);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        if (System.nanoTime() - lastFlush >= patienceNanos) {
            flush();
        }
    }

    /** Writes what is still in memory. */
    public synchronized void flush() {
        byte[] block = pending.toByteArray();
        pending.reset();
        lastFlush = System.nanoTime();
        if (block.length == 0) {
            return;
        }
        byte[] sealed = ByteBuffer.allocate(2 * Integer.BYTES + block.length)
                .putInt(block.length)
                .putInt(checksum(ByteBuffer.wrap(block)))
                .put(block)
                .array();
        try {
            Files.createDirectories(folder);
            Files.write(file, sealed, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (NoSuchFileException finished) {
            // As in reading; the points are still in memory.
        } catch (IOException failure) {
            throw FileProblem.of("write", file, failure);
        }
    }

    private static int checksum(ByteBuffer bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return (int) crc.getValue();
    }

    private void encode(PointResult result) throws IOException {
        if (result instanceof PointResult.Illegal illegal) {
            byte[] reason = illegal.reason().getBytes(StandardCharsets.UTF_8);
            entries.writeInt(reason.length);
            entries.write(reason);
            return;
        }
        PointResult.Measured point = (PointResult.Measured) result;
        entries.writeInt(-1);
        entries.writeDouble(point.accuracy().sqnrDb());
        entries.writeDouble(point.accuracy().maxError());
        entries.writeDouble(point.accuracy().rmsError());
        entries.writeDouble(point.accuracy().bias());
        entries.writeLong(point.inputClips());
        entries.writeLong(point.accumulatorOverflows());
        entries.writeLong(point.outputOverflows());
        entries.writeBoolean(point.provedSafe());
        entries.writeLong(point.safeAccumulatorBits());
        entries.writeLong(point.busWords());
        entries.writeLong(point.cost().storageBits());
        entries.writeLong(point.cost().dspBlocks());
    }

    private static PointResult decode(ByteBuffer in) {
        int reasonBytes = in.getInt();
        if (reasonBytes >= 0) {
            byte[] reason = new byte[reasonBytes];
            in.get(reason);
            return new PointResult.Illegal(new String(reason, StandardCharsets.UTF_8).intern());
        }
        return new PointResult.Measured(
                new Accuracy(in.getDouble(), in.getDouble(), in.getDouble(), in.getDouble()),
                in.getLong(),
                in.getLong(),
                in.getLong(),
                in.get() != 0,
                in.getLong(),
                in.getLong(),
                new Cost(in.getLong(), in.getLong()));
    }
}
