/** A kernel's typed configuration, which is also its set of C++ macros. */
@NullMarked
package org.hlscosim.model.config;

import org.jspecify.annotations.NullMarked;
