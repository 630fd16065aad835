package org.hlscosim.cosim.cli;

import java.util.List;
import org.hlscosim.cosim.build.ApHeaders;
import org.hlscosim.cosim.build.Toolchain;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag that chooses the ap headers. */
final class HeaderOptions {
    @Option(
            names = "--ap-include",
            paramLabel = "DIR",
            description = "The folder of AMD's ap_int.h and ap_fixed.h, or 'portable' for our own "
                    + "(default: those of XILINX_HLS or XILINX_VITIS, or else portable).")
    private @Nullable String apInclude;

    void forcePortable() {
        apInclude = ApHeaders.PORTABLE;
    }

    Toolchain toolchain(Terminal terminal) {
        return Toolchain.ofUser(terminal.environment(), apInclude);
    }

    /** The words that choose the same headers again, whatever the environment then says. */
    List<String> repeat(Terminal terminal) {
        if (apInclude != null) {
            return List.of("--ap-include", apInclude);
        }
        ApHeaders headers = toolchain(terminal).headers();
        return headers.portable()
                ? List.of()
                : List.of("--ap-include", headers.folder().toString());
    }
}
