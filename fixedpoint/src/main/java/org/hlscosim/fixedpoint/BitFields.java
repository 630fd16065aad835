package org.hlscosim.fixedpoint;

/** Slices, shifts and concatenation: the operations that see a value as its pattern. */
final class BitFields {
    private BitFields() {}

    static Fixed shiftLeft(Fixed value, long count) {
        FixedFormat format = value.format();
        int bounded = (int) Math.max(-format.width(), Math.min(format.width(), count));
        return format.wrap(value.exact().shiftLeft(bounded));
    }

    static Fixed range(Fixed value, int high, int low) {
        int length = length(value, high, low);
        WideInt field = value.exact().shiftLeft(-Math.min(high, low));
        return FixedFormat.apUint(value.width())
                .holding(high < low ? field.reverse(length) : field.wrap(length, false));
    }

    static Fixed withRange(Fixed value, int high, int low, WideInt bits) {
        int length = length(value, high, low);
        int lowest = Math.min(high, low);
        WideInt field = high < low ? bits.reverse(length) : bits;
        return value.format()
                .wrap(value.exact().replace(WideInt.ones(length).shiftLeft(lowest), field.shiftLeft(lowest)));
    }

    static Fixed concat(Fixed top, Fixed bottom) {
        Operators.requireInteger("concat", top.format());
        Operators.requireInteger("concat", bottom.format());
        return FixedFormat.apUint(top.width() + bottom.width())
                .holding(pattern(top).shiftLeft(bottom.width()).or(pattern(bottom)));
    }

    static WideInt pattern(Fixed value) {
        return value.exact().wrap(value.width(), false);
    }

    static int checkIndex(Fixed value, int index) {
        if (index < 0 || index >= value.width()) {
            throw new IndexOutOfBoundsException(
                    "bit " + index + " is outside 0.." + (value.width() - 1) + " of " + value.format());
        }
        return index;
    }

    private static int length(Fixed value, int high, int low) {
        return Math.abs(checkIndex(value, high) - checkIndex(value, low)) + 1;
    }
}
