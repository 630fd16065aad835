package org.hlscosim.cosim.build;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * A 64-bit digest of a user's own files. Two CRCs with different polynomials tell accidental changes apart, and unlike
 * SHA-256 they run at full speed in a JVM that has just started.
 */
public final class Fingerprint {
    private final CRC32 high = new CRC32();
    private final CRC32C low = new CRC32C();

    public Fingerprint add(byte[] bytes) {
        return add(bytes, bytes.length);
    }

    Fingerprint add(byte[] bytes, int count) {
        byte[] label = (count + ":").getBytes(StandardCharsets.US_ASCII);
        update(label, label.length);
        update(bytes, count);
        return this;
    }

    public Fingerprint add(String text) {
        return add(text.getBytes(StandardCharsets.UTF_8));
    }

    private void update(byte[] bytes, int count) {
        high.update(bytes, 0, count);
        low.update(bytes, 0, count);
    }

    /** Sixteen hex digits. */
    public String hex() {
        return HexFormat.of().toHexDigits(high.getValue() << Integer.SIZE | low.getValue());
    }
}
