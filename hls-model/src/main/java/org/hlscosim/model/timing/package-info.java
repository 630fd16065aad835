/** How long a call takes: a static loop schedule over the bus model, and its calibration against measured cycles. */
@NullMarked
package org.hlscosim.model.timing;

import org.jspecify.annotations.NullMarked;
