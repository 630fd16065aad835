/** Vector files, read and written as streams. */
@NullMarked
package org.hlscosim.golden.vectors;

import org.jspecify.annotations.NullMarked;
