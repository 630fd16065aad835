package org.hlscosim.golden.vectors;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.hlscosim.axi.MemoryImage;

/** Writes images as zero-padded lower-case hex, a block of words at a time. */
public final class HexText {

    private static final int BLOCK_BYTES = 1 << 13;
    private static final byte[] DIGITS = "0123456789abcdef".getBytes(StandardCharsets.US_ASCII);

    private HexText() {}

    /** Writes each word between {@code prefix} and {@code suffix}. */
    public static void write(MemoryImage image, String prefix, String suffix, OutputStream out) throws IOException {
        int digits = (image.wordBits() + 3) / 4;
        int wordBytes = image.wordBytes();
        int blockWords = Math.min(image.words(), BLOCK_BYTES / wordBytes);
        int stride = prefix.length() + digits + suffix.length();
        byte[] text = (prefix + "0".repeat(digits) + suffix).repeat(blockWords).getBytes(StandardCharsets.US_ASCII);
        byte[] block = new byte[blockWords * wordBytes];
        ByteBuffer bytes = image.bytes();
        while (bytes.hasRemaining()) {
            int words = Math.min(blockWords, bytes.remaining() / wordBytes);
            bytes.get(block, 0, words * wordBytes);
            for (int word = 0; word < words; word++) {
                encode(block, word * wordBytes, digits, text, word * stride + prefix.length());
            }
            out.write(text, 0, words * stride);
        }
    }

    private static void encode(byte[] block, int from, int digits, byte[] text, int to) {
        int end = to + digits;
        for (; end - to >= 2; end -= 2, from++) {
            text[end - 1] = DIGITS[block[from] & 15];
            text[end - 2] = DIGITS[(block[from] >> 4) & 15];
        }
        if (end > to) {
            text[to] = DIGITS[block[from] & 15];
        }
    }
}
