/** The one loop that runs cases on two implementations and compares them. */
@NullMarked
package org.hlscosim.golden.check;

import org.jspecify.annotations.NullMarked;
