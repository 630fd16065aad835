package org.hlscosim.cosim.rtl.bench;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.run.Cause;
import org.jspecify.annotations.Nullable;

/** What passes between a worker and its parent for each call. */
public final class Exchange {
    private Exchange() {}

    /** A call, on a fresh model unless it continues the one before. */
    public record Request(boolean continues, List<MemoryImage> slots) {
        public void write(DataOutputStream out) throws IOException {
            out.writeBoolean(continues);
            writeImages(out, slots);
        }

        static Request read(DataInputStream in) throws IOException {
            return new Request(in.readBoolean(), readImages(in));
        }
    }

    /** The slots and the cycles of a call that completed, or else why it did not. */
    public record Reply(
            List<MemoryImage> slots, long cycles, @Nullable Cause failure, String message) {
        public static Reply failed(Cause cause, String message) {
            return new Reply(List.of(), 0, cause, message);
        }

        void write(DataOutputStream out) throws IOException {
            writeImages(out, slots);
            out.writeLong(cycles);
            out.writeUTF(failure == null ? "" : failure.name());
            out.writeUTF(message);
        }

        public static Reply read(DataInputStream in) throws IOException {
            List<MemoryImage> slots = readImages(in);
            long cycles = in.readLong();
            String failure = in.readUTF();
            return new Reply(slots, cycles, failure.isEmpty() ? null : Cause.valueOf(failure), in.readUTF());
        }
    }

    private static void writeImages(DataOutputStream out, List<MemoryImage> images) throws IOException {
        out.writeInt(images.size());
        for (MemoryImage image : images) {
            byte[] bytes = new byte[image.sizeInBytes()];
            image.bytes().get(bytes);
            out.writeInt(image.wordBits());
            out.writeInt(image.words());
            out.write(bytes);
        }
    }

    private static List<MemoryImage> readImages(DataInputStream in) throws IOException {
        List<MemoryImage> images = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            int wordBits = in.readInt();
            int words = in.readInt();
            byte[] bytes = new byte[words * MemoryImage.bytesPerWord(wordBits)];
            in.readFully(bytes);
            images.add(MemoryImage.readFrom(ByteBuffer.wrap(bytes), wordBits, words));
        }
        return images;
    }
}
