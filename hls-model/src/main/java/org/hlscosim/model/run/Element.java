package org.hlscosim.model.run;

import java.math.BigInteger;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.model.input.Names;
import org.hlscosim.model.port.Leaf;
import org.hlscosim.model.port.ScalarType;

/**
 * One value of a port, with its C++ type, as a golden reads and assigns it. A field is named as C++ would after the
 * variable, without the first dot: {@code "data.re"}, {@code "taps[3]"}, {@code "[2]"}, or {@code ""} for a plain number.
 */
public final class Element {
    private final ScalarType type;
    private final MemoryImage image;
    private final int word;

    Element(ScalarType type, MemoryImage image, int word) {
        this.type = type;
        this.image = image;
        this.word = word;
    }

    /** An ap, integer, enum or bool field. */
    public Fixed get(String field) {
        Leaf leaf = leaf(field);
        if (leaf.type().isFloat()) {
            throw new IllegalArgumentException("field " + Names.quote(field) + " is a float; read it with getReal");
        }
        return leaf.valueIn(image, word);
    }

    /** Any field, as the nearest double. */
    public double getReal(String field) {
        return leaf(field).realIn(image, word);
    }

    /** Assigns as C++ would, with the rounding and overflow modes of the field's type. */
    public Element set(String field, Fixed value) {
        Leaf leaf = leaf(field);
        ScalarType target = leaf.type();
        BigInteger code = switch (target.kind()) {
            case FLAG -> value.isZero() ? BigInteger.ZERO : BigInteger.ONE;
            case FLOAT -> target.floatBits(target.bits() == Float.SIZE ? value.toFloat() : value.toDouble());
            default -> value.castTo(target.storage()).raw();
        };
        leaf.store(image, word, code);
        return this;
    }

    /** Assigns a double as C++ would. */
    public Element setReal(String field, double value) {
        Leaf leaf = leaf(field);
        if (!leaf.type().isFloat()) {
            return set(field, Fixed.of(value));
        }
        leaf.store(image, word, leaf.type().floatBits(value));
        return this;
    }

    /** Copies every field of an element of the same type. */
    public Element setAll(Element other) {
        if (!other.type.equals(type)) {
            throw new IllegalArgumentException("cannot copy " + other.type.range() + " to " + type.range());
        }
        image.setWideBits(word, 0, type.bits(), other.bits());
        return this;
    }

    BigInteger bits() {
        return image.word(word);
    }

    private Leaf leaf(String field) {
        for (Leaf leaf : type.leaves()) {
            String path = leaf.path();
            if (path.endsWith(field) && path.length() - field.length() == (path.startsWith(".") ? 1 : 0)) {
                return leaf;
            }
        }
        throw Names.unknown(
                "field",
                field,
                type.leaves().stream()
                        .map(leaf -> leaf.path().replaceFirst("^\\.", ""))
                        .toList());
    }
}
