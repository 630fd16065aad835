package org.hlscosim.cosim.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.hlscosim.cosim.bridge.ClientHeaders;
import org.hlscosim.cosim.build.PlainPaths;
import org.hlscosim.cosim.build.Toolchain;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Print the flags that g++ needs for the ap headers and for calling the golden.",
        footer = {"", "Example:", "  g++ -O2 testbench.cpp $(hlscosim flags)"})
final class FlagsCommand implements Callable<Integer> {

    private final Terminal terminal;

    @Option(
            names = "--vitis",
            description = "Print lines for hls_config.cfg and for Tcl. Vitis brings its own ap headers.")
    private boolean vitis;

    @Mixin
    private HeaderOptions headers = new HeaderOptions();

    FlagsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Toolchain tools = headers.toolchain(terminal);
        Path client = ClientHeaders.install(tools.cache());
        String include = "-I" + PlainPaths.to(client, terminal.environment());
        String link = String.join(" ", ClientHeaders.LINKER_FLAGS);
        if (vitis) {
            terminal.out().print("""
                    # In hls_config.cfg, under [hls]:
                    tb.cflags=%1$s
                    csim.ldflags=%2$s
                    cosim.ldflags=%2$s

                    # In Tcl:
                    add_files -tb testbench.cpp -cflags {%1$s -std=c++14}
                    csim_design -ldflags {%2$s}
                    cosim_design -ldflags {%2$s}
                    """.formatted(include, link));
        } else {
            String apHeaders = tools.headers().folders().stream()
                    .map(folder -> " -isystem " + PlainPaths.to(folder, terminal.environment()))
                    .collect(Collectors.joining());
            terminal.out().println(include + apHeaders + " -ffp-contract=off " + link);
        }
        return ExitCode.AGREED;
    }
}
