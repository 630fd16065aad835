package org.hlscosim.cosim.rtl;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.hlscosim.cosim.build.FileTrees;
import org.hlscosim.cosim.cli.Cli;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pins, RAMs, FIFOs and AXI streams, and Verilog that cannot be run. */
@Tag("external")
class RtlPortsTest {
    @TempDir
    private static Path folder;

    @TempDir
    private Path other;

    @BeforeAll
    static void copyTheDesign() {
        FileTrees.copyInto(folder, List.of(Cli.ROOT.resolve("cosim/src/test/resources/rtl/mixer")), folder);
    }

    private static Cli.Result verify(Path verilog, Object... flags) {
        return Cli.run(
                List.of("verify", folder.resolve("mixer/mixer.cpp"), "--rtl", verilog, "--hang-cycles", 5000),
                List.of("--cases", 200, "--threads", 1, "--max-findings", 1, "--out-dir", folder),
                List.of(flags));
    }

    private static Cli.Result verifyWithFault(int fault, Object... flags) throws IOException {
        Files.writeString(folder.resolve("mixer/fault.dat"), fault + "\n");
        return verify(folder.resolve("mixer"), flags);
    }

    @Test
    void passesWithItsStateKeptAndCountsCyclesFromTheStart() throws IOException {
        verifyWithFault(0).expect(0);
        assertThat(verifyWithFault(0, "--stalls", 0).expect(0).out()).containsPattern("cycles +17 in every call");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1| out[3].last",
                "2| taps is empty, after all its 4 words",
                "3| rule 1 on out: TVALID fell before TREADY"
            })
    void aPlantedFaultIsNamed(int fault, String finding) throws IOException {
        assertThat(verifyWithFault(fault).expect(1).out()).contains(finding);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "module mixer| module blender| no top module named mixer; choose one with --rtl-top, such as blender",
                "[69:0] key| [63:0] key| key has 64 bits in the Verilog, but key needs 70",
                "key| salt| no port or register is found for key; nothing in the C++ matches salt",
                "endmodule| mixer_fmul_ip u(); endmodule| mixer_fmul_ip has no Verilog there. It is vendor IP"
            })
    void verilogThatDoesNotFitIsRefused(String good, String bad, String complaint) throws IOException {
        Files.writeString(
                other.resolve("mixer.v"),
                Files.readString(folder.resolve("mixer/mixer.v")).replace(good, bad));
        assertThat(verify(other).expect(2).err()).contains(complaint);
    }

    @Test
    void aBuiltInKernelNeedsItsPortsAndVerilator() throws IOException {
        Files.writeString(other.resolve("vmac.v"), "module vmac(input ap_clk, ap_rst); endmodule\n");
        assertThat(Cli.run("verify", "vmac", "--rtl", other).expect(2).err()).contains("is found for op, ");
        assertThat(Cli.runWith(Map.of("VERILATOR", other + "/none"), "", "verify", "vmac", "--rtl", other)
                        .expect(2)
                        .err())
                .contains("install Verilator 5");
    }

    @Test
    void flagsThatWouldDoNothingAreRefused() {
        assertThat(Cli.run("verify", "vmac", "--stalls", 5).expect(2).err()).contains("--stalls needs --rtl DIR");
        assertThat(Cli.run("replay", "any.json", "--on", "rtl").expect(2).err()).contains("needs --rtl DIR");
    }
}
