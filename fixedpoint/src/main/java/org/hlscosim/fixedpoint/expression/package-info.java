/** Evaluates C++ expressions over ap types, with the types and bits that AMD's headers give. */
@NullMarked
package org.hlscosim.fixedpoint.expression;

import org.jspecify.annotations.NullMarked;
