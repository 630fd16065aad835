/** The files that init writes for a user's kernel. */
@NullMarked
package org.hlscosim.cosim.scaffold;

import org.jspecify.annotations.NullMarked;
