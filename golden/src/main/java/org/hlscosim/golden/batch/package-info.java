/** Cases in batches, worked on by several threads and finished in order. */
@NullMarked
package org.hlscosim.golden.batch;

import org.jspecify.annotations.NullMarked;
