/** Reports of a run, as text and JSON. */
@NullMarked
package org.hlscosim.cosim.report;

import org.jspecify.annotations.NullMarked;
