/** Seeded cases. */
@NullMarked
package org.hlscosim.golden.stimulus;

import org.jspecify.annotations.NullMarked;
