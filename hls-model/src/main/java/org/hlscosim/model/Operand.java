package org.hlscosim.model;

import java.util.List;
import org.hlscosim.model.port.ScalarType;

/**
 * Numbers of one type that a call computes with, so that experiments can change them and leave the call legal.
 *
 * @param port the argument, memory or stream that holds them
 * @param name as in {@code A}; the parts of one complex or struct operand share it
 * @param part as in {@code .re}, or empty
 * @param columns the numbers in a row; all of them, if there is only one
 * @param places row by row
 */
public record Operand(String port, String name, String part, ScalarType type, int columns, List<Place> places) {
    /** Where one number starts. An argument is a port of one word. */
    public record Place(int word, int lowBit) {}

    /** As in {@code A.re}. */
    public String path() {
        return name + part;
    }
}
