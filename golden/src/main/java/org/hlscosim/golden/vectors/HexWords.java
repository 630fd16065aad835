package org.hlscosim.golden.vectors;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;

/** Images as arrays of {@code "0x..."} words. They are nearly all of a file, so no word becomes an object. */
final class HexWords {
    private static final String DIGITS = "0123456789abcdef";
    private static final byte[] DIGIT_BYTES = DIGITS.getBytes(StandardCharsets.US_ASCII);
    private static final byte[] NIBBLES = nibbles();
    private static final int PREFIX = 2;

    private byte[] words = new byte[1 << 12];

    static void write(JsonGenerator json, MemoryImage image) throws IOException {
        int digits = (image.wordBits() + 3) / 4;
        byte[] text = new byte[PREFIX + digits];
        text[0] = '0';
        text[1] = 'x';
        byte[] word = new byte[image.wordBytes()];
        ByteBuffer bytes = image.bytes();
        json.writeStartArray();
        while (bytes.hasRemaining()) {
            bytes.get(word);
            for (int digit = 0; digit < digits; digit++) {
                text[text.length - 1 - digit] = DIGIT_BYTES[(word[digit >> 1] >> ((digit & 1) << 2)) & 15];
            }
            json.writeRawUTF8String(text, 0, text.length);
        }
        json.writeEndArray();
    }

    MemoryImage read(JsonCursor json, int wordBits) throws IOException {
        json.requireArray();
        int wordBytes = MemoryImage.bytesPerWord(wordBits);
        int size = 0;
        while (json.nextElement()) {
            if (size == MemoryImage.MAX_BYTES) {
                throw new BadInputException("the image is larger than the limit of 1 GiB");
            }
            if (size + wordBytes > words.length) {
                words = Arrays.copyOf(words, 2 * words.length);
            }
            decode(json, wordBits, size, wordBytes);
            size += wordBytes;
        }
        return MemoryImage.readFrom(ByteBuffer.wrap(words), wordBits, size / wordBytes);
    }

    private void decode(JsonCursor json, int wordBits, int start, int wordBytes) throws IOException {
        JsonParser parser = json.parser;
        json.require(parser.hasToken(JsonToken.VALUE_STRING), "a \"0x...\" word");
        char[] text = parser.getTextCharacters();
        int first = parser.getTextOffset() + PREFIX;
        int end = parser.getTextOffset() + parser.getTextLength();
        json.require(first < end && text[first - 2] == '0' && (text[first - 1] | ' ') == 'x', "a \"0x...\" word");
        while (first < end - 1 && text[first] == '0') {
            first++;
        }
        int top = nibble(text[first]);
        json.require(top >= 0, "a \"0x...\" word");
        if (4L * (end - first - 1) + Integer.SIZE - Integer.numberOfLeadingZeros(top) > wordBits) {
            throw new BadInputException(Names.quote(parser.getText()) + " does not fit word_bits " + wordBits);
        }
        int invalid = 0;
        int next = start;
        for (; end - first >= 2; end -= 2) {
            int pair = nibble(text[end - 2]) << 4 | nibble(text[end - 1]);
            invalid |= pair;
            words[next++] = (byte) pair;
        }
        if (end > first) {
            words[next++] = (byte) top;
        }
        Arrays.fill(words, next, start + wordBytes, (byte) 0);
        json.require(invalid >= 0, "a \"0x...\" word");
    }

    /** The digit's value, or -1. */
    private static int nibble(char digit) {
        return digit < NIBBLES.length ? NIBBLES[digit] : -1;
    }

    private static byte[] nibbles() {
        byte[] table = new byte[128];
        for (int digit = 0; digit < table.length; digit++) {
            table[digit] = (byte) Character.digit(digit, 16);
        }
        return table;
    }
}
