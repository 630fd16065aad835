package org.hlscosim.axi.protocol;

import org.jspecify.annotations.Nullable;

/** The five channels of one port just before a rising edge. One object is filled again for every cycle. */
public final class Wires {
    /** The two handshake signals. */
    public static class Channel {
        public boolean valid;
        public boolean ready;

        public final boolean transfers() {
            return valid && ready;
        }
    }

    /** AR or AW. */
    public static final class AddressChannel extends Channel {
        /** Null unless {@code valid}. */
        public @Nullable Command command;
    }

    /** W, R or B. Each uses the signals that AXI gives it. */
    public static final class DataChannel extends Channel {
        public final byte[] data;

        /** A bit for each byte of the data, the first lowest. */
        public final byte[] strobe;

        public boolean last;
        public int id;
        public int response;

        DataChannel(int bytes) {
            data = new byte[bytes];
            strobe = new byte[(bytes + Byte.SIZE - 1) / Byte.SIZE];
        }

        boolean strobes(int lane) {
            return (strobe[lane >> 3] >> (lane & 7) & 1) != 0;
        }

        DataChannel takePayload(DataChannel other) {
            System.arraycopy(other.data, 0, data, 0, data.length);
            System.arraycopy(other.strobe, 0, strobe, 0, strobe.length);
            last = other.last;
            id = other.id;
            response = other.response;
            return this;
        }
    }

    public final AddressChannel ar = new AddressChannel();
    public final AddressChannel aw = new AddressChannel();
    public final DataChannel w;
    public final DataChannel r;
    public final DataChannel b = new DataChannel(0);

    public Wires(int bytesPerBeat) {
        w = new DataChannel(bytesPerBeat);
        r = new DataChannel(bytesPerBeat);
    }

    public boolean anyTransfer() {
        return r.transfers() || w.transfers() || ar.transfers() || aw.transfers() || b.transfers();
    }
}
