/** Refusing bad input in words that say how to mend it. */
@NullMarked
package org.hlscosim.model.input;

import org.jspecify.annotations.NullMarked;
