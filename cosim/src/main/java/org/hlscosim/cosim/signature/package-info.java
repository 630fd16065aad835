/** A top function's parameters, as the compiler and its debug information give them. */
@NullMarked
package org.hlscosim.cosim.signature;

import org.jspecify.annotations.NullMarked;
