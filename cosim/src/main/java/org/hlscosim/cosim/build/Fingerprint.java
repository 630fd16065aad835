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
        update((bytes.length + ":").getBytes(StandardCharsets.US_ASCII));
        update(bytes);
        return this;
    }

    public Fingerprint add(String text) {
        return add(text.getBytes(StandardCharsets.UTF_8));
    }

    private void update(byte[] bytes) {
        high.update(bytes);
        low.update(bytes);
    }

    /** Sixteen hex digits. */
    public String hex() {
        return HexFormat.of().toHexDigits(high.getValue() << Integer.SIZE | low.getValue());
    }
}
