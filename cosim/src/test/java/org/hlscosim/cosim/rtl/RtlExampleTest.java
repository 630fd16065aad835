package org.hlscosim.cosim.rtl;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.hlscosim.cosim.build.FileTrees;
import org.hlscosim.cosim.cli.Cli;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The example as it is, and a copy with every fault planted behind a ROM file, so that one build serves them all. */
@Tag("external")
class RtlExampleTest {
    private static final Path EXAMPLE = Cli.ROOT.resolve("examples/rtl");

    @TempDir
    private static Path folder;

    @BeforeAll
    static void plantFaults() throws IOException {
        FileTrees.copyInto(folder, List.of(EXAMPLE.resolve("verilog")), folder);
        plant(
                "reg [2:0] state;",
                "reg [2:0] state; reg [7:0] fault[0:0]; initial $readmemh(\"./fault.dat\", fault);\n"
                        + "always @(posedge ap_clk) if (fault[0] == 8 && state == READ) $fatal(1, \"planted\");");
        plant("product[39:8];", "product[39:8] + (fault[0] == 1 && product[7]);");
        plant("16), room);", "16), fault[0] == 2 ? 16 : room);");
        plant("WLAST = beat == length;", "WLAST = beat == length && fault[0] != 3;");
        plant("BREADY = state == RESPONSE;", "BREADY = state == RESPONSE && fault[0] != 4;");
        plant("if (m_axi_gmem_BVALID) begin", "if (m_axi_gmem_BVALID && m_axi_gmem_BREADY) begin");
        plant("left <= n;", "left <= n + (fault[0] == 5);");
        plant("ARVALID = state == READ_ADDRESS;", "ARVALID = state == READ_ADDRESS && (fault[0] != 6 || was_ready);");
        plant("if (m_axi_gmem_ARREADY) state", "if (m_axi_gmem_ARREADY && m_axi_gmem_ARVALID) state");
        plant("wire start;", "wire start; wire was_ready = m_axi_gmem_ARREADY;");
        plant("ARCACHE} = {4'd0, length, 3'd2, 2'd1, 4'd3};", "ARCACHE} = {4'd0, length, 5'd9, 3'd1, fault[0] != 9};");
        plant("from <= from + 4", "if (fault[0] != 10) from <= from + 4");
        plant("to <= to + 4", "if (fault[0] != 10) to <= to + 4");
        plant("left <= left - ", "if (fault[0] != 10) left <= left - ");
        plant("if (m_axi_gmem_WREADY) begin", "if (m_axi_gmem_WREADY || fault[0] == 7) begin");
    }

    private static void plant(String good, String bad) throws IOException {
        Path file = folder.resolve("verilog/scale.v");
        assertThat(Files.readString(file)).containsOnlyOnce(good);
        Files.writeString(file, Files.readString(file).replace(good, bad));
    }

    private static Cli.Result verify(int fault, Object... flags) throws IOException {
        Files.writeString(folder.resolve("verilog/fault.dat"), Integer.toHexString(fault) + "\n");
        return Cli.run(
                List.of("verify", EXAMPLE.resolve("scale.cpp"), "--rtl", folder.resolve("verilog")),
                List.of("--depth", "x=n", "--depth", "y=n", "--cases", 60, "--threads", 1, "--max-findings", 1),
                List.of("--hang-cycles", 5000, "--out-dir", folder.resolve("out-" + fault)),
                List.of(flags));
    }

    @Test
    void theDocumentedCommandsPassWithAndWithoutStalls() throws IOException {
        List<Cli.Result> results = Files.readAllLines(Cli.ROOT.resolve("docs/rtl.md")).stream()
                .filter(line -> line.startsWith("./hlscosim") && line.contains("examples/rtl"))
                .map(line -> line.replace("examples/rtl", EXAMPLE.toString()).replace(" out/", " " + folder + "/"))
                .map(line ->
                        Cli.run(Stream.of(line.split(" ", -1)).skip(1).toList()).expect(0))
                .toList();
        assertThat(results.get(0).out())
                .contains("rtl agrees with csim", "under Verilator 5", "25% on each channel", "slave latency 0");
        assertThat(results.get(1).out()).containsPattern("stalls +none").contains("slave latency 20");
        assertThat(results.get(3).out()).contains("PASS scale", "rtl agrees");
        // One word takes 10 cycles, and waits for the slave twice.
        assertThat(Files.readString(folder.resolve("cycles.csv")))
                .startsWith("gain,n,cycles\n")
                .contains(",1," + (10 + 2 * 20) + "\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1| y\\[\\d+] .* expected .* got ",
                "2| rule 5 on m_axi_gmem: the \\w+ burst at .* crosses the 4 KiB boundary",
                "3| rule 6 on m_axi_gmem: the write burst .* has LAST low",
                "4| cause: timeout.* m_axi_gmem B is blocked: BREADY stays low",
                "5| cause: out-of-bounds.* rule 15 .* would be x\\[",
                "6| rule 2 on m_axi_gmem: ARVALID waited for its READY",
                "7| rule 1 on m_axi_gmem",
                "8| cause: crash.* ran \\$fatal.* planted"
            })
    void aPlantedFaultIsNamedAndFailsAgain(int fault, String finding) throws IOException {
        Cli.Result result = verify(fault).expect(1);
        assertThat(result.out()).containsPattern(finding).contains("--on rtl");
        Path waveform = Path.of(result.out().replaceFirst("(?s).*\n  waveform +(\\S+).*", "$1"));
        assertThat(waveform).content().contains("m_axi_gmem_WLAST", " clips ", "#100000\n");
        if (fault <= 4) {
            assertThat(result.again().expect(1).out()).containsPattern(finding);
        }
    }

    @Test
    void onlyStallsShowAMasterThatIgnoresReady() throws IOException {
        verify(7, "--stalls", 0).expect(0);
    }

    @Test
    void aMasterUnlikeVitisPassesOnlyAsPlainAxi() throws IOException {
        assertThat(verify(9).expect(1).out()).contains("rule 11", "CACHE = 2");
        assertThat(verify(9, "--plain-axi").expect(0).out()).contains("rules 1 to 10 and 14 to 16");
    }

    @Test
    void aKernelThatTransfersForeverCostsItsWorker() throws IOException {
        assertThat(verify(10, "--timeout", 2).expect(1).out())
                .contains("cause: timeout", "rtl did not finish in 2.0 s");
    }

    @Test
    void aMissingRomFileIsRefused() throws IOException {
        verify(0).expect(0);
        Files.delete(folder.resolve("verilog/fault.dat"));
        Cli.Result result = Cli.run(
                List.of("verify", EXAMPLE.resolve("scale.cpp"), "--rtl", folder.resolve("verilog")),
                List.of("--depth", "x=n", "--depth", "y=n"));
        assertThat(result.expect(2).err()).contains("loads ./fault.dat, which is not in that folder");
    }
}
