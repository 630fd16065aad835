package org.hlscosim.cosim.rtl.bench;

import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.run.Cause;

/** The process's one Verilated model. Outputs read as they were just before the last rising edge. */
final class Model {
    private final ByteBuffer pins;

    Model(String library, int units, boolean showsOutput) {
        // Direct mapping makes a call some ten times cheaper than an interface or a Function does.
        Native.register(Model.class, NativeLibrary.getInstance(library));
        pins = hlscosimOpen(showsOutput ? 1 : 0)
                .getByteBuffer(0, (long) units * Long.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    private static native Pointer hlscosimOpen(int showOutput);

    private static native void hlscosimPowerOn(String waveformFile);

    private static native int hlscosimStep(int mostCycles);

    private static native String hlscosimFailure();

    private static native void hlscosimFlush();

    /** A fresh model with every input low. */
    void powerOn(String waveformFile) {
        pins.put(0, new byte[pins.capacity()]);
        set(Pin.HIGH, true);
        hlscosimPowerOn(waveformFile);
    }

    /** Holds the inputs until a one-bit output changes, or for {@code mostCycles}. Returns the cycles run. */
    int step(int mostCycles) {
        int cycles = hlscosimStep(mostCycles);
        if (cycles == 0) {
            throw new Stop(Cause.CRASH, hlscosimFailure().strip());
        }
        return cycles;
    }

    void flushWaveform() {
        hlscosimFlush();
    }

    long get(Pin pin) {
        return pins.getLong(pin.unit() * Long.BYTES);
    }

    boolean isHigh(Pin pin) {
        return pins.get(pin.unit() * Long.BYTES) != 0;
    }

    void set(Pin pin, long value) {
        pins.putLong(pin.unit() * Long.BYTES, value);
    }

    void set(Pin pin, boolean high) {
        set(pin, high ? 1 : 0);
    }

    void getBytes(Pin pin, byte[] value) {
        pins.get(pin.unit() * Long.BYTES, value);
    }

    void setBytes(Pin pin, byte[] value) {
        pins.put(pin.unit() * Long.BYTES, value);
    }

    BigInteger getWide(Pin pin) {
        MemoryImage value = MemoryImage.zeros(pin.width(), 1);
        sample(pin, value, 0, 0, pin.width());
        return value.word(0);
    }

    void setWide(Pin pin, BigInteger value) {
        for (int unit = 0; unit < pin.units(); unit++) {
            pins.putLong(
                    (pin.unit() + unit) * Long.BYTES,
                    value.shiftRight(unit * Long.SIZE).longValue());
        }
    }

    /** Sets an input to a field of a word. */
    void drive(Pin pin, MemoryImage image, int word, int lowBit, int width) {
        for (int done = 0, unit = pin.unit(); done < width; done += Long.SIZE, unit++) {
            pins.putLong(unit * Long.BYTES, image.bits(word, lowBit + done, Math.min(Long.SIZE, width - done)));
        }
    }

    /** Sets a field of a word to the low bits of an output. */
    void sample(Pin pin, MemoryImage image, int word, int lowBit, int width) {
        for (int done = 0, unit = pin.unit(); done < width; done += Long.SIZE, unit++) {
            image.setBits(word, lowBit + done, Math.min(Long.SIZE, width - done), pins.getLong(unit * Long.BYTES));
        }
    }
}
