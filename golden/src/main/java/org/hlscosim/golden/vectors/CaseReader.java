package org.hlscosim.golden.vectors;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.hlscosim.axi.BusTraffic;
import org.hlscosim.axi.Fault;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.PortList;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.port.Value;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Outcome;
import org.jspecify.annotations.Nullable;

/** Reads one case of a vector file, and refuses it unless it gives every port of the kernel and nothing else. */
final class CaseReader {
    private static final List<String> KEYS =
            List.of("name", "args", "memory", "streams", "results", "bus", "fault", "continues");
    private static final Pattern BITS = Pattern.compile("0[xX]0*([0-9a-fA-F]{1," + FixedFormat.MAX_WIDTH / 4 + "})");

    private final JsonCursor json;
    private final Signature signature;
    private final HexWords hex;
    private final Map<String, Value> arguments = new HashMap<>();
    private final Map<String, Images> memories = new HashMap<>();
    private final Map<String, Images> streams = new HashMap<>();
    private final Map<String, BigInteger> results = new HashMap<>();
    private final Map<String, BusTraffic> bus = new HashMap<>();
    private String name = "";
    private Fault.@Nullable Kind fault;
    private boolean continues;

    private record Images(MemoryImage before, @Nullable MemoryImage after) {}

    /** Reads the value under the cursor, which belongs to a port. */
    @FunctionalInterface
    private interface PortValue<P, V> {
        V read(P port) throws IOException;
    }

    CaseReader(JsonCursor json, Signature signature, HexWords hex) {
        this.json = json;
        this.signature = signature;
        this.hex = hex;
    }

    /** The case's name, if it has been read yet. */
    String name() {
        return name;
    }

    Case read() throws IOException {
        json.requireObject();
        for (String key = json.nextKey(); key != null; key = json.nextKey()) {
            switch (key) {
                case "name" -> name = json.text();
                case "args" -> readPorts(signature.arguments(), arguments, this::readArgument);
                case "memory" -> readPorts(signature.memories(), memories, port -> readImages(port.wordBits(), true));
                case "streams" -> readPorts(signature.streams(), streams, port -> readImages(port.wordBits(), false));
                case "results" -> readPorts(signature.results(), results, this::readResult);
                case "bus" -> readPorts(signature.memories(), bus, port -> readTraffic());
                case "fault" -> fault = readFault();
                case "continues" -> continues = json.flag();
                default -> throw Names.unknown("key", key, KEYS);
            }
        }
        fillInReferences();
        List<Images> memoryImages = inOrder("memory", signature.memories(), memories);
        List<Images> streamImages = inOrder("streams", signature.streams(), streams);
        return new Case(
                name,
                new Arguments(signature.arguments(), inOrder("args", signature.arguments(), arguments)),
                before(memoryImages),
                before(streamImages),
                continues,
                outcome(memoryImages, streamImages));
    }

    /** A parameter passed by reference is an argument and a result. A file may give only the side that matters. */
    private void fillInReferences() {
        for (Port.Result port : signature.results()) {
            Value given = arguments.get(port.name());
            BigInteger code = given == null ? null : port.type().codeOf(given);
            if (code != null && fault == null) {
                results.putIfAbsent(
                        port.name(), port.type().storage().fromBits(code).bits());
            } else if (given == null && signature.arguments().has(port.name()) && results.containsKey(port.name())) {
                arguments.put(port.name(), new Value.Bits(BigInteger.ZERO));
            }
        }
    }

    private Outcome outcome(List<Images> memoryImages, List<Images> streamImages) {
        List<MemoryImage> memoriesAfter = after("memory", signature.memories(), memoryImages);
        List<MemoryImage> streamsAfter = after("streams", signature.streams(), streamImages);
        if (fault == null) {
            return new Outcome.Completed(
                    memoriesAfter, streamsAfter, inOrder("results", signature.results(), results), bus);
        }
        if (!memoriesAfter.isEmpty() || !streamsAfter.isEmpty() || !results.isEmpty() || !bus.isEmpty()) {
            throw new BadInputException("a case with a \"fault\" has no \"after\", \"results\" or \"bus\" to compare");
        }
        return new Outcome.Refused(fault, "");
    }

    private <P extends Port, V> void readPorts(PortList<P> ports, Map<String, V> into, PortValue<P, V> value)
            throws IOException {
        json.requireObject();
        for (String key = json.nextKey(); key != null; key = json.nextKey()) {
            into.put(key, value.read(ports.named(key)));
        }
    }

    private Value readArgument(Port.Argument port) throws IOException {
        JsonParser parser = json.parser;
        Value value = null;
        if (parser.hasToken(JsonToken.VALUE_NUMBER_INT)) {
            value = new Value.Whole(parser.getBigIntegerValue());
        } else if (parser.hasToken(JsonToken.VALUE_NUMBER_FLOAT)) {
            value = new Value.Real(parser.getDoubleValue());
        } else if (parser.hasToken(JsonToken.VALUE_STRING)) {
            String text = parser.getText();
            value = BITS.matcher(text).matches()
                    ? new Value.Bits(new BigInteger(text.substring(2), 16))
                    : new Value.Name(text);
        } else if (parser.currentToken().isBoolean()) {
            value = new Value.Flag(parser.getBooleanValue());
        }
        if (value == null || !port.type().admits(value)) {
            throw json.unexpected("a value like " + port.type().range());
        }
        return value;
    }

    private BigInteger readResult(Port.Result port) throws IOException {
        String text = json.text();
        json.require(BITS.matcher(text).matches(), "\"0x...\" bits");
        BigInteger pattern = new BigInteger(text.substring(2), 16);
        if (pattern.bitLength() > port.type().bits()) {
            throw new BadInputException(
                    Names.quote(text) + " does not fit " + port.type().bits() + " bits");
        }
        return pattern;
    }

    private Images readImages(int wordBits, boolean keepsSize) throws IOException {
        json.requireObject();
        MemoryImage before = null;
        MemoryImage after = null;
        for (String key = json.nextKey(); key != null; key = json.nextKey()) {
            switch (key) {
                case "word_bits" -> json.require(json.count() == wordBits, wordBits + ", as the configuration says");
                case "before" -> before = hex.read(json, wordBits);
                case "after" -> after = hex.read(json, wordBits);
                default -> throw Names.unknown("key", key, List.of("word_bits", "before", "after"));
            }
        }
        if (before == null) {
            throw new BadInputException("\"before\" is missing");
        }
        if (keepsSize && after != null && after.words() != before.words()) {
            throw new BadInputException("\"before\" has " + before.words() + " words and \"after\" " + after.words()
                    + ", but both must be the whole memory");
        }
        return new Images(before, after);
    }

    private BusTraffic readTraffic() throws IOException {
        json.requireObject();
        long reads = -1;
        long writes = -1;
        for (String key = json.nextKey(); key != null; key = json.nextKey()) {
            switch (key) {
                case "read_words" -> reads = json.count();
                case "write_words" -> writes = json.count();
                default -> throw Names.unknown("key", key, List.of("read_words", "write_words"));
            }
        }
        if (reads < 0 || writes < 0) {
            throw new BadInputException("both \"read_words\" and \"write_words\" are needed");
        }
        return new BusTraffic(reads, writes);
    }

    private Fault.Kind readFault() throws IOException {
        String text = json.text();
        List<String> known = new ArrayList<>();
        for (Fault.Kind kind : Fault.Kind.values()) {
            if (kind.toString().equals(text.toLowerCase(Locale.ROOT))) {
                return kind;
            }
            known.add(kind.toString());
        }
        throw Names.unknown("fault", text, known);
    }

    private static <V> List<V> inOrder(String key, List<? extends Port> ports, Map<String, V> given) {
        List<V> values = new ArrayList<>(ports.size());
        for (Port port : ports) {
            V value = given.get(port.name());
            if (value == null) {
                throw new BadInputException(key + "." + port.name() + " is missing");
            }
            values.add(value);
        }
        return values;
    }

    private static List<MemoryImage> before(List<Images> all) {
        List<MemoryImage> images = new ArrayList<>(all.size());
        for (Images pair : all) {
            images.add(pair.before());
        }
        return images;
    }

    private List<MemoryImage> after(String key, List<? extends Port> ports, List<Images> all) {
        List<MemoryImage> images = new ArrayList<>(all.size());
        for (int i = 0; i < all.size(); i++) {
            MemoryImage image = all.get(i).after();
            if (image != null) {
                images.add(image);
            } else if (fault == null) {
                throw new BadInputException(
                        key + "." + ports.get(i).name() + ".after is missing, and there is no \"fault\" in its place");
            }
        }
        return images;
    }
}
