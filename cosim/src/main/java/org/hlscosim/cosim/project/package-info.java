/** The files that describe a user's project. */
@NullMarked
package org.hlscosim.cosim.project;

import org.jspecify.annotations.NullMarked;
