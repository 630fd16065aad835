/** Finds out why a kernel's values are wrong, from many cases and from experiments on both sides. */
@NullMarked
package org.hlscosim.golden.diagnose;

import org.jspecify.annotations.NullMarked;
