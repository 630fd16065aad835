package org.hlscosim.kernels.matmul;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Supplier;
import org.hlscosim.axi.Fault;
import org.hlscosim.kernels.tiling.ShireSchedule;
import org.hlscosim.kernels.tiling.Tiling;
import org.hlscosim.model.port.Value;
import org.hlscosim.model.run.Arguments;

/** The arguments of a call before they are checked. They keep their full size, so that nothing can wrap. */
record Request(Storage storage, BigInteger m, BigInteger n, BigInteger k, BigInteger shires, Span a, Span b, Span c) {
    /** Throws the faults of a negative argument and of an empty product. */
    static Request of(Arguments arguments, Storage storage) {
        BigInteger m = natural(arguments, "m");
        BigInteger n = natural(arguments, "n");
        BigInteger k = natural(arguments, "k");
        Request request = new Request(
                storage,
                m,
                n,
                k,
                natural(arguments, "n_shires"),
                new Span(
                        "a",
                        natural(arguments, "a_addr"),
                        natural(arguments, "lda"),
                        m,
                        storage.rowBytes(storage.a(), k)),
                new Span(
                        "b",
                        natural(arguments, "b_addr"),
                        natural(arguments, "ldb"),
                        k,
                        storage.rowBytes(storage.b(), n)),
                new Span(
                        "c",
                        natural(arguments, "c_addr"),
                        natural(arguments, "ldc"),
                        m,
                        storage.rowBytes(storage.c(), n)));
        if (m.signum() == 0 || n.signum() == 0 || k.signum() == 0) {
            throw new Fault(Fault.Kind.SIZE, "m = " + m + ", n = " + n + ", k = " + k + ": none may be 0");
        }
        return request;
    }

    /** Reads past the port's range, because which fault a value outside it earns depends on the other arguments. */
    private static BigInteger natural(Arguments arguments, String name) {
        int position = arguments.ports().positionOf(name);
        Value value = arguments.values().get(position);
        BigInteger number = value instanceof Value.Whole whole
                ? whole.number()
                : value instanceof Value.Bits bits ? bits.pattern() : arguments.code(position);
        if (number.signum() < 0) {
            throw new Fault(Fault.Kind.ARGUMENT, name + " = " + number + " must not be negative");
        }
        return number;
    }

    /** Throws the first that applies of the faults of alignment, shires, strides, bounds and overlap. */
    Launch check(int memoryBytes) {
        List<Span> spans = List.of(a, b, c);
        spans.forEach(span -> requireAligned(span.address(), span::addressName));
        spans.forEach(span -> requireAligned(span.stride(), span::strideName));
        if (shires.signum() == 0 || shires.compareTo(BigInteger.valueOf(ShireSchedule.MAX_SHIRES)) > 0) {
            throw new Fault(Fault.Kind.ARGUMENT, "n_shires = " + shires + " must be in 1.." + ShireSchedule.MAX_SHIRES);
        }
        spans.forEach(Request::requireRoomForRow);
        spans.forEach(span -> requireInside(span, memoryBytes));
        for (Span operand : List.of(a, b)) {
            if (c.intersects(operand)) {
                throw new Fault(Fault.Kind.ARGUMENT, c + " must not overlap " + operand);
            }
        }
        BigInteger columns = storage.padded(n);
        return new Launch(
                Matrix.in(a, storage.a(), k),
                Matrix.in(b, storage.b(), columns),
                Matrix.in(c, storage.c(), columns),
                new ShireSchedule(new Tiling(m.longValueExact(), n.longValueExact()), shires.intValueExact()));
    }

    /** The smallest memory that holds all three matrices. */
    BigInteger bytesNeeded() {
        return a.end().max(b.end()).max(c.end());
    }

    private static void requireAligned(BigInteger bytes, Supplier<String> argument) {
        if (bytes.intValue() % Storage.ALIGNMENT != 0) {
            throw new Fault(
                    Fault.Kind.ALIGNMENT,
                    argument.get() + " = " + bytes + " is not a multiple of " + Storage.ALIGNMENT + " bytes");
        }
    }

    private static void requireRoomForRow(Span span) {
        if (span.stride().compareTo(span.rowBytes()) < 0) {
            throw new Fault(
                    Fault.Kind.SIZE,
                    span.strideName() + " = " + span.stride() + " is less than the " + span.rowBytes()
                            + " bytes in a row of " + span.name());
        }
    }

    private static void requireInside(Span span, int memoryBytes) {
        if (span.end().compareTo(BigInteger.valueOf(memoryBytes)) > 0) {
            throw new Fault(Fault.Kind.BOUNDS, span + " ends past the memory of " + memoryBytes + " bytes");
        }
    }
}
