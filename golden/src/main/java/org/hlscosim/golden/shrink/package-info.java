/** Makes a failing case small enough to read. */
@NullMarked
package org.hlscosim.golden.shrink;

import org.jspecify.annotations.NullMarked;
