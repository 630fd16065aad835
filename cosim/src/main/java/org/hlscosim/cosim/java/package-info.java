/** A user's own Java: goldens in source files and jars. */
@NullMarked
package org.hlscosim.cosim.java;

import org.jspecify.annotations.NullMarked;
