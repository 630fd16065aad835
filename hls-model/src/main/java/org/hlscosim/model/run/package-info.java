/** Cases, outcomes, and the implementations that turn one into the other. */
@NullMarked
package org.hlscosim.model.run;

import org.jspecify.annotations.NullMarked;
