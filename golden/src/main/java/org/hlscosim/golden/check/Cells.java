package org.hlscosim.golden.check;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.golden.typed.TypedOutput;
import org.hlscosim.model.ElementMap;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Outcome;

/** Takes the outputs of a call apart into values. It leaves out what neither side changed. */
final class Cells {
    /** Of a port with more words than this, only wrong words are taken, and no more than this many. */
    private static final int MOST_WORDS = WrongValue.MOST_KEPT;

    private final Signature signature;
    private final ElementMap elements;
    private final Tolerance tolerance;
    private final Case call;
    private final Outcome.Completed expected;
    private final Outcome.Completed actual;
    private final List<Cell> cells = new ArrayList<>();

    Cells(
            Signature signature,
            ElementMap elements,
            Tolerance tolerance,
            Case call,
            Outcome.Completed expected,
            Outcome.Completed actual) {
        this.signature = signature;
        this.elements = elements;
        this.tolerance = tolerance;
        this.call = call;
        this.expected = expected;
        this.actual = actual;
    }

    List<Cell> all() {
        List<TypedOutput> outputs = TypedOutput.allOf(signature);
        for (int i = 0; i < outputs.size(); i++) {
            TypedOutput output = outputs.get(i);
            Images images = new Images(
                    output.before(call),
                    output.after(expected),
                    output.after(actual),
                    !(output.port() instanceof Port.Stream));
            if (images.wanted().equals(images.before()) && images.got().equals(images.before())) {
                continue;
            }
            if (output.port() instanceof Port.Result
                    || signature.layouts().containsKey(output.port().name())) {
                addTyped(i, output, images);
            } else {
                addUntyped(output.port().name(), images);
            }
        }
        return cells;
    }

    /** One port. Its words stay {@code inPlace} unless it is a stream. */
    private record Images(MemoryImage before, MemoryImage wanted, MemoryImage got, boolean inPlace) {
        int[] words() {
            int shared = Math.min(wanted.words(), got.words());
            if (shared <= MOST_WORDS) {
                return IntStream.range(0, shared).toArray();
            }
            return IntStream.iterate(
                            wanted.firstDifference(got, 0),
                            word -> word >= 0 && word < shared,
                            word -> word + 1 < shared ? wanted.firstDifference(got, word + 1) : -1)
                    .limit(MOST_WORDS)
                    .toArray();
        }

        boolean hasBefore(int word) {
            return inPlace && word < before.words();
        }

        static boolean same(MemoryImage left, MemoryImage right, int word) {
            return left.wordBits() <= Long.SIZE
                    ? left.bits(word, 0, left.wordBits()) == right.bits(word, 0, left.wordBits())
                    : left.view(word, 1).equals(right.view(word, 1));
        }

        Cell cell(Cell.Site site, int word, double exact, boolean tolerated) {
            BigInteger want = code(wanted, word, site.field());
            BigInteger have = code(got, word, site.field());
            return new Cell(
                    site,
                    word,
                    want,
                    have,
                    hasBefore(word) ? code(before, word, site.field()) : null,
                    exact,
                    !tolerated && (!want.equals(have) || !Double.isNaN(exact)));
        }

        private static BigInteger code(MemoryImage image, int word, ElementMap.Field field) {
            ScalarType type = field.type();
            BigInteger bits = image.wideBits(word, field.lowBit(), field.width());
            return type != null && type.storage().signed() && bits.testBit(field.width() - 1)
                    ? bits.subtract(BigInteger.ONE.shiftLeft(field.width()))
                    : bits;
        }
    }

    private void addTyped(int position, TypedOutput output, Images images) {
        String port = output.port().name();
        List<Tolerance.Pair> pairs = tolerance.pairs(position, expected, images.got());
        List<Cell.Site> sites = pairs.stream()
                .map(Tolerance.Pair::ours)
                .map(leaf -> new Cell.Site(
                        port,
                        images.wanted().words(),
                        port + leaf.path(),
                        ElementMap.Field.of("", leaf.lowBit(), leaf.type()),
                        leaf.sideChannel(),
                        word -> output.nameOf(word) + leaf.path()))
                .toList();
        boolean byValue = tolerance.appliesTo(expected);
        for (int word : images.words()) {
            for (int k = 0; k < sites.size(); k++) {
                Tolerance.Pair pair = pairs.get(k);
                double exact = expected.unquantized() == null ? Double.NaN : pair.exactInLastPlaces(word);
                cells.add(images.cell(sites.get(k), word, exact, byValue && tolerance.allows(pair, word)));
            }
        }
    }

    private void addUntyped(String port, Images images) {
        for (int word : images.words()) {
            if (images.hasBefore(word)
                    && Images.same(images.before(), images.wanted(), word)
                    && Images.same(images.before(), images.got(), word)) {
                continue;
            }
            for (ElementMap.Field field : ImageComparison.coverWord(
                    elements.fieldsIn(call, port, word), images.wanted().wordBits())) {
                String name = field.name();
                String series = name.contains("[")
                        ? name.substring(0, name.indexOf('[')) + name.substring(name.lastIndexOf(']') + 1)
                        : name;
                cells.add(images.cell(
                        new Cell.Site(port, images.wanted().words(), series, field, false, any -> name),
                        word,
                        Double.NaN,
                        false));
            }
        }
    }
}
