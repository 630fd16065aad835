/** The Java side of the benchmark, and the table that compares all sides. */
@NullMarked
package org.hlscosim.bench;

import org.jspecify.annotations.NullMarked;
