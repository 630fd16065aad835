package org.hlscosim.cosim.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.hlscosim.cosim.Shell;
import org.hlscosim.cosim.build.BuildCache;
import org.hlscosim.cosim.build.CppText;
import org.hlscosim.cosim.build.Toolchain;
import org.hlscosim.cosim.cli.Cli;
import org.hlscosim.cosim.csim.CsimOptions;
import org.hlscosim.cosim.java.UserClasses;
import org.hlscosim.cosim.subject.Subjects;
import org.hlscosim.golden.batch.CaseSource;
import org.hlscosim.golden.check.GoldenImplementation;
import org.hlscosim.golden.files.WholeFile;
import org.hlscosim.golden.stimulus.GeneratedCases;
import org.hlscosim.golden.vectors.GoldenVectors;
import org.hlscosim.golden.vectors.Statics;
import org.hlscosim.golden.vectors.VectorWriter;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.Kernel;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportTest {

    @TempDir
    private Path folder;

    private Cli.Result export(String name, String flags) {
        return Cli.run("export", "vmac", "-o", folder.resolve(name), List.of(flags.split(" ", -1)));
    }

    private Cli.Result buildAndRun(String arguments) throws IOException, InterruptedException {
        Path headers = Cli.ROOT.resolve("cosim/src/main/cpp/portable");
        return Shell.run(
                folder,
                "g++ -std=c++14 -Wall -Wextra -Werror -Wno-unknown-pragmas -Wno-unused-label -I '" + headers + "' "
                        + arguments + " && env -i ./a.out");
    }

    private static ConfiguredKernel tally() {
        Path source = Cli.ROOT.resolve("cosim/src/test/resources/org/hlscosim/cosim/bridge/Tally.java");
        return ConfiguredKernel.of(
                UserClasses.instanceOf(Kernel.class, source, BuildCache.ofUser(System.getenv())), Map.of());
    }

    private static VectorSupply oneSequence(ConfiguredKernel kernel) {
        CaseSource cases = Statics.chained(new GeneratedCases(kernel.design(), Map.of(), 1, 20));
        return sink -> GoldenVectors.produce(cases, new GoldenImplementation(kernel.design()), 1, sink);
    }

    @Test
    void jsonFitsTheSchemaAndReplaysOnCpp() throws IOException {
        JsonSchema schema = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
                .getSchema(Files.readString(Cli.ROOT.resolve("docs/vector-file.schema.json")));
        export("v.json", "--cases 60").expect(0);
        String exported = Files.readString(folder.resolve("v.json"));
        ByteArrayOutputStream withStreams = new ByteArrayOutputStream();
        ConfiguredKernel tally = tally();
        VectorWriter writer = new VectorWriter(withStreams, tally.name(), tally.config(), tally.signature(), "");
        oneSequence(tally).giveTo(writer::write);
        writer.finish();
        String recorded = Files.readString(Cli.oracleFiles("vmac").get(0));

        for (String text : List.of(exported, withStreams.toString(UTF_8), recorded)) {
            assertThat(schema.validate(text, InputFormat.JSON)).isEmpty();
        }
        Map.of("\"version\":1", "\"version\":2", "\"0x", "\"0y", "\"args\"", "\"arg\"", ",\"fault\":\"\\w+\"", "")
                .forEach((good, bad) -> assertThat(schema.validate(exported.replaceFirst(good, bad), InputFormat.JSON))
                        .as(good)
                        .isNotEmpty());
        Cli.run("replay", folder.resolve("v.json"), "--on", "csim").expect(0);
    }

    @Test
    void theCppTestbenchPassesAndFailsOnAFaultyKernel() throws IOException, InterruptedException {
        export("vmac.cpp", "--format cpp -D MEM_BW=96 -D DATA_BW=12").expect(0);
        Cli.plant("vmac", folder.resolve("faulty"), "vmac.cpp", "ROUND ? AP_RND :", "ROUND ? AP_RND_CONV :");

        assertThat(buildAndRun("vmac.cpp -I '" + Cli.ROOT + "/kernels/src/main/cpp/vmac'")
                        .expect(0)
                        .out())
                .startsWith("PASS: all ");
        assertThat(buildAndRun("vmac.cpp -I faulty").expect(1).out())
                .containsPattern("FAIL case \\d+ .*\n  mem\\[\\d+]: expected 0x\\w{24}, got 0x\\w{24}");
    }

    @Test
    void theCppTestbenchChecksStreamsResultsAndStatics() throws IOException, InterruptedException {
        ConfiguredKernel tally = tally();
        WholeFile.write(
                folder.resolve("tb.cpp"),
                out -> new CppExport(
                                tally,
                                new Subjects(() -> Toolchain.ofUser(System.getenv(), null), CsimOptions.of(null))
                                        .builtIn(tally, Map.of())
                                        .kernelCall())
                        .write(oneSequence(tally), "text\n#error \\", out));
        String kernel = Files.readString(Cli.ROOT.resolve("cosim/src/test/cpp/client/tally.cpp"));
        Files.writeString(folder.resolve("tally.cpp"), kernel);
        Files.writeString(
                folder.resolve("faulty.cpp"), kernel.replace("static ", "").replace("out.write", "(void)out, (void)"));

        buildAndRun("tb.cpp").expect(0);
        assertThat(buildAndRun("tb.cpp -DHLSCOSIM_KERNEL='\"faulty.cpp\"'")
                        .expect(1)
                        .out())
                .contains("return: expected 0x", "out: expected ");
    }

    @Test
    void anIncludedNameKeepsItsLettersButCannotEndItsLine() {
        assertThat(CppText.headerName("\u00f6l\u00e7\u00fc 1.cpp")).isEqualTo("\"\u00f6l\u00e7\u00fc 1.cpp\"");
        assertThat(CppText.headerName("a\"\n.cpp")).isEqualTo("\"a\\042\\012.cpp\"");
    }

    @Test
    void memhReplacesAnEarlierExportAndNothingElse() throws IOException {
        export("images", "--format memh --cases 30").expect(0);
        Files.writeString(folder.resolve("images/tb.v"), "mine");

        export("images", "--format memh --cases 1").expect(0);

        assertThat(folder.resolve("images").toFile().list())
                .containsExactlyInAnyOrder(
                        "tb.v", "args.memh", "vectors.vh", "case0.mem.before.memh", "case0.mem.after.memh");
        assertThat(export("images/tb.v", "--format memh").expect(2).err()).contains("tb.v is a file");
    }

    @Test
    void aFailedExportKeepsWhatWasThere() throws IOException {
        Path file = Files.writeString(folder.resolve("args.memh"), "earlier");
        String allIllegal = " --arg reduce=true --arg n_cols=2000 --arg n_rows=1 --cases 5";

        assertThat(export("args.memh", "--format cpp" + allIllegal).expect(2).err())
                .contains("every case is an illegal call");
        export(".", "--format memh" + allIllegal).expect(2);
        export("new/images", "--format memh" + allIllegal).expect(2);

        assertThat(folder.toFile().list()).containsExactly("args.memh");
        assertThat(file).hasContent("earlier");
    }

    @Test
    @Tag("external")
    void verilatorLoadsTheImagesAndAgrees() throws IOException, InterruptedException {
        export("images", "--format memh --arg op=sum --arg reduce=false").expect(0);
        String build = "verilator --binary -j 2 -MAKEFLAGS 'OPT_FAST=-O0 OPT_GLOBAL=-O0' -Iimages '" + Cli.ROOT
                + "/examples/verilog/sum_testbench.v' >/dev/null; ";
        String run = "ulimit -c 0; cd images; ../obj_dir/Vsum_testbench || exit 1";

        assertThat(Shell.run(folder, build + run).expect(0).out())
                .startsWith("PASS")
                .doesNotContain("Warning");
        assertThat(Shell.run(folder, "sed -i 1y/0123456789abcdef/123456789abcdef0/ images/case3.mem.after.memh; " + run)
                        .expect(1)
                        .out())
                .contains("FAIL case 3 word 0");
    }

    @Test
    @Tag("external")
    void thePythonExampleAgreesAndCanFail() throws IOException, InterruptedException {
        String check = "python3 '" + Cli.ROOT + "/examples/python/check_vectors.py' ";
        export("v.json", "--cases 100").expect(0);
        export("wide.json", "--cases 50 -D MEM_BW=300 -D DATA_BW=70 -D ACC_BW=140 -D O_SAT=0")
                .expect(0);
        String text = Files.readString(folder.resolve("v.json"));
        Files.writeString(folder.resolve("wrong.json"), text.replace("\"Q_RND\":true", "\"Q_RND\":false"));

        assertThat(Shell.run(folder, check + "v.json; " + check + "wide.json")
                        .expect(0)
                        .out())
                .startsWith("PASS");
        assertThat(Shell.run(folder, check + "wrong.json").expect(1).err()).startsWith("FAIL");
    }
}
