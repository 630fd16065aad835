package org.hlscosim.cosim.profile;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.fixedpoint.Overflow;
import org.hlscosim.fixedpoint.Quantization;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.model.input.BadInputException;

/** The file in which recorder.cpp counts for a program or a kernel's library. */
final class CountsFile {
    private static final int FRAMES = 12;
    private static final int HEADER_BYTES = 16;
    private static final int SITE_BYTES = 160;
    private static final long NEARLY_FULL_BYTES = 1 << 14;

    /**
     * One call stack that reached a hook.
     *
     * @param returnAddresses innermost first
     * @param type for a quirk, of no meaning
     */
    record Site(List<Integer> returnAddresses, Event event, FixedFormat type, Stores stores) {}

    private final Path file;

    CountsFile(Path program) {
        file = Path.of(program + ".counts");
    }

    /** A kernel's calls count from here on. */
    void arm() {
        try {
            Files.write(file, new byte[] {1}, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (IOException failure) {
            throw FileProblem.of("write", file, failure);
        }
    }

    List<Site> read() {
        List<Site> sites = new ArrayList<>();
        requireRoom();
        if (file.toFile().length() < HEADER_BYTES) {
            return sites;
        }
        try (InputStream in = Files.newInputStream(file)) {
            ByteBuffer header = next(in, HEADER_BYTES);
            int used = header.getInt(8);
            if (header.getInt(12) != 0) {
                throw new BadInputException("values are stored by more than " + used + " call paths, the limit");
            }
            ByteBuffer records = next(in, used * SITE_BYTES);
            while (records.hasRemaining()) {
                sites.add(site(records));
            }
            return sites;
        } catch (IOException failure) {
            throw FileProblem.of("read", file, failure);
        }
    }

    /** The file is sparse and mapped, so on a full disk the program dies of SIGBUS through no fault of its own. */
    private void requireRoom() {
        File counts = file.toFile();
        if (counts.getTotalSpace() > 0 && counts.getUsableSpace() < NEARLY_FULL_BYTES) {
            throw new BadInputException(
                    "cannot count in " + file + ": the disk is full; set HLSCOSIM_CACHE to another");
        }
    }

    private static ByteBuffer next(InputStream in, int bytes) throws IOException {
        return ByteBuffer.wrap(in.readNBytes(bytes)).order(ByteOrder.nativeOrder());
    }

    private static Site site(ByteBuffer in) {
        List<Integer> addresses = new ArrayList<>();
        for (int i = 0; i < FRAMES; i++) {
            addresses.add(in.getInt());
        }
        addresses.removeIf(address -> address == 0);
        Event event = Event.values()[in.getInt()];
        FixedFormat type = type(in);
        long fitted = in.getLong();
        long wrapped = in.getLong();
        long saturated = in.getLong();
        return new Site(
                addresses,
                event,
                type,
                new Stores(fitted + wrapped + saturated, wrapped, saturated, in.getLong(), extent(in), extent(in)));
    }

    private static FixedFormat type(ByteBuffer in) {
        int width = in.getInt();
        int integerBits = in.getInt();
        boolean signed = in.getInt() != 0;
        boolean integer = in.getInt() != 0;
        Quantization quantization = Quantization.values()[in.getInt()];
        Overflow overflow = Overflow.values()[in.getInt()];
        int saturationBits = in.getInt();
        if (integer) {
            return signed ? FixedFormat.apInt(width) : FixedFormat.apUint(width);
        }
        return new FixedFormat(false, signed, width, integerBits, quantization, overflow, saturationBits);
    }

    private static Extent extent(ByteBuffer in) {
        return new Extent(in.getDouble(), in.getDouble(), in.getInt(), in.getInt() != 0);
    }
}
