/** Files that are written whole or not at all. */
@NullMarked
package org.hlscosim.golden.files;

import org.jspecify.annotations.NullMarked;
