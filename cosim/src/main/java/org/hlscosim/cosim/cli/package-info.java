/** The command line. Nothing else prints or exits. */
@NullMarked
package org.hlscosim.cosim.cli;

import org.jspecify.annotations.NullMarked;
