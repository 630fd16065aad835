package org.hlscosim.cosim.cli;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.Map;

/**
 * The surroundings of a command, so that tests can supply their own.
 *
 * @param program what the user types to start hlscosim
 * @param showsProgress whether standard error is a terminal
 */
record Terminal(
        InputStream in,
        PrintStream out,
        PrintStream err,
        Map<String, String> environment,
        String program,
        boolean showsProgress) {}
