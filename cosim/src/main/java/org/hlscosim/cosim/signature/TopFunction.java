package org.hlscosim.cosim.signature;

import java.util.List;

/**
 * The function that a kernel is.
 *
 * @param expression how C++ names it, template arguments included
 */
public record TopFunction(String expression, CType returns, List<Parameter> parameters) {
    /**
     * One parameter.
     *
     * @param type with the array bound that it was declared with, where a function's type has only a pointer
     * @param element what it holds in the end, behind any pointer, array or stream
     * @param statedDepth the size that a pragma, a directive or a variable bound gives, or empty
     */
    public record Parameter(String name, CType type, CType element, String statedDepth) {}
}
