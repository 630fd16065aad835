/** Users' real-valued data, from CSV, text and NumPy files. */
@NullMarked
package org.hlscosim.golden.data;

import org.jspecify.annotations.NullMarked;
