/** One-line checks for a Java test. */
@NullMarked
package org.hlscosim.cosim.junit;

import org.jspecify.annotations.NullMarked;
