package org.hlscosim.model.timing;

/**
 * A number of cycles that only synthesis or a measurement can settle.
 *
 * @param nominal its value without calibration
 * @param meaning what it is, and where the nominal value comes from
 */
public record Constant(String name, double nominal, String meaning) {
    public Cost once() {
        return times(1);
    }

    public Cost times(double count) {
        return new Cost(this, count);
    }
}
