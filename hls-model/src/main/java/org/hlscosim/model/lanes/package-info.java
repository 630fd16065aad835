/** Typed elements packed in the words of a memory. */
@NullMarked
package org.hlscosim.model.lanes;

import org.jspecify.annotations.NullMarked;
