/** Measures every point of a grid of configurations on the same real data, and finds the best of them. */
@NullMarked
package org.hlscosim.golden.sweep;

import org.jspecify.annotations.NullMarked;
