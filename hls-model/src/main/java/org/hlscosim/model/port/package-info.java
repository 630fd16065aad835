/** A kernel's ports and the types of its scalar arguments. */
@NullMarked
package org.hlscosim.model.port;

import org.jspecify.annotations.NullMarked;
