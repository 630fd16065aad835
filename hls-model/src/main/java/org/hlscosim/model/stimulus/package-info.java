/** What a kernel uses to aim generated cases at its own edges. */
@NullMarked
package org.hlscosim.model.stimulus;

import org.jspecify.annotations.NullMarked;
