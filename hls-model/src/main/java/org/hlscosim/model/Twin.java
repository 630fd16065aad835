package org.hlscosim.model;

import java.util.Set;
import org.hlscosim.axi.Fault;

/**
 * A kernel's synthesizable C++. Its configuration arrives as macros.
 *
 * @param owner a class of the package whose resources are the C++ files
 * @param source the file that defines the top function, which {@code --source} replaces
 * @param call C++ statements that call the top. Each port is a variable of its own name: a scalar of its type, a memory
 *     an {@code ap_uint<wordBits>*}, a stream an {@code hls::stream<ap_uint<wordBits>>}. The returned value goes into
 *     {@code return_value}.
 * @param assertedFaults the faults that the C++ itself must reject by {@code assert}
 */
public record Twin(Class<?> owner, String source, String call, Set<Fault.Kind> assertedFaults) {}
