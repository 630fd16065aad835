/** The generated C++ between the runner and a top function. */
@NullMarked
package org.hlscosim.cosim.glue;

import org.jspecify.annotations.NullMarked;
