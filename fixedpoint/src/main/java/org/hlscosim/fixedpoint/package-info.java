/** Bit-exact ap_int, ap_uint, ap_fixed and ap_ufixed. */
@NullMarked
package org.hlscosim.fixedpoint;

import org.jspecify.annotations.NullMarked;
