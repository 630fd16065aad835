/** What a command works on: a kernel, its expected side and its C++, whether built in or the user's own. */
@NullMarked
package org.hlscosim.cosim.subject;

import org.jspecify.annotations.NullMarked;
