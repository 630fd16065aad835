package org.hlscosim.golden.check;

/**
 * One wrong value of a case, for a map of where the errors lie or a histogram of their sizes.
 *
 * @param word its index in the port; 0 for a scalar result
 * @param portWords how many words the port has
 * @param element as in {@code y[3].re}; empty for bits that belong to no result
 * @param errorLsbs actual minus expected, in the value's last places; NaN where it is no number
 */
public record WrongValue(
        String port, int word, int portWords, String element, String expected, String actual, double errorLsbs) {
    public static final int MOST_KEPT = 4096;
}
