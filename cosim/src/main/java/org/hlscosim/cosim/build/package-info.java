/** The C++ compiler, the choice of ap headers, and the cache of builds. */
@NullMarked
package org.hlscosim.cosim.build;

import org.jspecify.annotations.NullMarked;
