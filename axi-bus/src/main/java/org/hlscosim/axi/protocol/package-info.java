/** AXI4 cycle by cycle: the wires of an m_axi port, a checker for them, and a slave that serves memory images. */
@NullMarked
package org.hlscosim.axi.protocol;

import org.jspecify.annotations.NullMarked;
