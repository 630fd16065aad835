/** Pages that are one file and need no network. */
@NullMarked
package org.hlscosim.cosim.html;

import org.jspecify.annotations.NullMarked;
