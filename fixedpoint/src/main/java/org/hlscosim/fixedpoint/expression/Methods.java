package org.hlscosim.fixedpoint.expression;

import java.util.List;
import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.fixedpoint.expression.Value.Ap;
import org.hlscosim.fixedpoint.expression.Value.Bool;
import org.hlscosim.fixedpoint.expression.Value.Int;
import org.hlscosim.fixedpoint.expression.Value.Real;
import org.hlscosim.fixedpoint.expression.Value.Slice;

/** The member functions of ap types. */
final class Methods {
    private static final List<String> OF_ANY_TYPE =
            List.of("range", "to_double", "to_float", "to_int64", "countLeadingZeros");
    private static final List<String> OF_INTEGERS =
            List.of("concat", "reverse", "and_reduce", "or_reduce", "xor_reduce");

    private Methods() {}

    static Value call(Value receiver, String name, List<Value> arguments) {
        Fixed self = receiver.number();
        check(self.format(), name, arguments.size());
        return switch (name) {
            case "range" -> range(self, index(self, arguments.get(0)), index(self, arguments.get(1)));
            case "to_double" -> new Real(self.toDouble(), false);
            case "to_float" -> new Real(self.toFloat(), true);
            case "to_int64" -> new Int(Fixed.of(self.toLong()));
            case "countLeadingZeros" -> new Int(Fixed.of(self.countLeadingZeros()));
            case "concat" -> new Ap(self.concat(arguments.get(0).number()));
            case "reverse" -> new Ap(self.reverse());
            case "and_reduce" -> new Bool(ownBits(receiver).andReduce());
            case "or_reduce" -> new Bool(self.orReduce());
            case "xor_reduce" -> new Bool(self.xorReduce());
            default -> throw new AssertionError(name);
        };
    }

    static Value bit(Value receiver, Value index) {
        return new Bool(receiver.number().bit(index(receiver.number(), index)), true);
    }

    private static void check(FixedFormat format, String name, int argumentCount) {
        if (!OF_ANY_TYPE.contains(name) && !OF_INTEGERS.contains(name)) {
            throw new IllegalArgumentException("unknown method " + Cursor.quote(name) + "; there are "
                    + String.join(", ", OF_ANY_TYPE) + ", " + String.join(", ", OF_INTEGERS));
        }
        if (OF_INTEGERS.contains(name) && !format.integer()) {
            throw new IllegalArgumentException(name + " needs ap_int or ap_uint, not " + format);
        }
        int expected = name.equals("range") ? 2 : name.equals("concat") ? 1 : 0;
        if (argumentCount != expected) {
            throw new IllegalArgumentException(name + " takes " + expected
                    + (expected == 1 ? " argument" : " arguments") + ", not " + argumentCount);
        }
    }

    private static Value range(Fixed self, int high, int low) {
        return new Slice(self.range(high, low), Math.abs(high - low) + 1);
    }

    private static Fixed ownBits(Value value) {
        return value instanceof Slice slice
                ? slice.number().castTo(FixedFormat.apUint(slice.length()))
                : value.number();
    }

    private static int index(Fixed self, Value index) {
        Fixed number = index.number();
        if (!number.format().integer()) {
            throw new IllegalArgumentException("an index must be an integer, not " + number.format());
        }
        if (number.raw().bitLength() >= Integer.SIZE) {
            throw new IllegalArgumentException("an index of more than 32 bits is outside " + self.format());
        }
        return number.raw().intValue();
    }
}
