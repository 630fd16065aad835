/** The JVM that loads a kernel through JNA, so that a crash costs only itself. */
@NullMarked
package org.hlscosim.cosim.worker;

import org.jspecify.annotations.NullMarked;
