/** Cases and comparisons for a kernel of which only the port types are known. */
@NullMarked
package org.hlscosim.golden.typed;

import org.jspecify.annotations.NullMarked;
