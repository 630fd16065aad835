package org.hlscosim.cosim.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;

/**
 * One call from C. Every number takes 8 bytes, little-endian, and a text follows its length. In order: operation,
 * golden, seed, number, name, settings and the count of variables; each variable's words, size and bytes; and the
 * <em>layout</em>, which is each variable's encoding, bits, constness and name.
 */
final class Request {

    /** In the order of {@code hlscosim_operation}. */
    enum Operation {
        OPEN,
        RUN,
        EXPECT,
        CHECK,
        DRAW,
        RECORD,
        CLOSE,
        CAST,
        FINISH_RECORDINGS
    }

    private static final Operation[] OPERATIONS = Operation.values();

    final Operation operation;
    final long golden;
    final long seed;
    final long number;
    final String name;

    private final ByteBuffer bytes;
    private final String settings;
    private final int[] words;
    private final int[] starts;
    private final ByteBuffer layout;

    Request(ByteBuffer bytes) {
        this.bytes = bytes.order(ByteOrder.LITTLE_ENDIAN);
        operation = OPERATIONS[(int) bytes.getLong()];
        golden = bytes.getLong();
        seed = bytes.getLong();
        number = bytes.getLong();
        name = text(bytes);
        settings = text(bytes);
        words = new int[(int) bytes.getLong()];
        starts = new int[words.length];
        for (int i = 0; i < words.length; i++) {
            words[i] = (int) bytes.getLong();
            int size = (int) bytes.getLong();
            starts[i] = bytes.position();
            bytes.position(starts[i] + size);
        }
        layout = bytes.slice();
    }

    /** Text such as {@code A=1 T=ap_fixed<8, 3>}, by name. A comma may part settings, and {@code -D} may start one. */
    Map<String, String> settings() {
        Map<String, String> parsed = new LinkedHashMap<>();
        if (settings.isBlank()) {
            return parsed;
        }
        for (String setting : settings.strip().split("(?<!-D)[\\s,;]+(?=(-D\\s*)?\\w+\\s*=)", -1)) {
            String[] sides = setting.replaceFirst("^-D", "").split("=", 2);
            if (sides.length < 2) {
                throw new BadInputException(Names.quote(setting) + ": expected NAME=VALUE");
            }
            parsed.put(sides[0].strip(), sides[1]);
        }
        return parsed;
    }

    /** The same bytes for as long as a testbench binds the same variables. */
    ByteBuffer layout() {
        return layout;
    }

    List<Variable> variables() {
        ByteBuffer in = layout.duplicate().order(ByteOrder.LITTLE_ENDIAN);
        List<Variable> variables = new ArrayList<>();
        for (int i = 0; i < words.length; i++) {
            long encoding = in.getLong();
            int bits = (int) in.getLong();
            boolean constant = in.getLong() != 0;
            variables.add(new Variable(i, text(in), Variable.Encoding.of(encoding), bits, constant));
        }
        return variables;
    }

    MemoryImage image(Variable variable) {
        int index = variable.index();
        return MemoryImage.readFrom(bytes.position(starts[index]), variable.bits(), words[index]);
    }

    /** The value of a scalar if it is signed, and otherwise its bits. */
    BigInteger scalar(Variable variable) {
        int index = variable.index();
        if (words[index] != 1) {
            throw new BadInputException(variable.name() + " is a scalar, but was given " + words[index] + " words");
        }
        boolean signed = variable.encoding() == Variable.Encoding.SIGNED;
        if (variable.bits() >= Long.SIZE) {
            BigInteger pattern = image(variable).word(0);
            return signed ? FixedFormat.apInt(variable.bits()).fromBits(pattern).raw() : pattern;
        }
        // The layout follows, so eight bytes are there to read.
        long shifted = bytes.getLong(starts[index]) << -variable.bits();
        return BigInteger.valueOf(signed ? shifted >> -variable.bits() : shifted >>> -variable.bits());
    }

    private static String text(ByteBuffer in) {
        byte[] text = new byte[(int) in.getLong()];
        in.get(text);
        return new String(text, UTF_8);
    }
}
