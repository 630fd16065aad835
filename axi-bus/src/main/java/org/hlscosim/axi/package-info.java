/** Memory images and the m_axi master through which a golden model reaches them. */
@NullMarked
package org.hlscosim.axi;

import org.jspecify.annotations.NullMarked;
