/** The {@code timing} command's inputs and reports: measured cycles in; text, JSON, waveform and page out. */
@NullMarked
package org.hlscosim.cosim.timing;

import org.jspecify.annotations.NullMarked;
