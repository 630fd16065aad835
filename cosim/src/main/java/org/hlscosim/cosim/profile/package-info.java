/** What each source line stores: an instrumented build, its counts, and the widths that they call for. */
@NullMarked
package org.hlscosim.cosim.profile;

import org.jspecify.annotations.NullMarked;
