package org.hlscosim.cosim.rtl;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.ObjLongConsumer;
import org.hlscosim.cosim.csim.CsimOptions;
import org.hlscosim.cosim.rtl.bench.Conditions;
import org.hlscosim.model.run.Arguments;

/**
 * Which Verilog to run, and how.
 *
 * @param running gives the timeout, and takes what the Verilog prints
 * @param environment names the tools and the cache
 * @param measured is told the cycles of every call that completes, from any thread
 */
public record RtlSettings(
        Path folder,
        String top,
        Conditions conditions,
        CsimOptions running,
        Map<String, String> environment,
        ObjLongConsumer<Arguments> measured) {}
