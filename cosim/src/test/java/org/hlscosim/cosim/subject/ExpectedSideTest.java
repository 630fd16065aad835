package org.hlscosim.cosim.subject;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hlscosim.cosim.Shell;
import org.hlscosim.cosim.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A user's kernel against each sort of expected side, and against none. */
class ExpectedSideTest {
    private static final String SCALE = """
            #include <ap_fixed.h>
            typedef ap_fixed<12, 2> in_t;
            typedef ap_fixed<8, 3, AP_RND> out_t;
            void scale(const in_t x[4], out_t y[4]) { for (int i = 0; i < 4; ++i) y[i] = x[i] * in_t(1.5); }
            """;
    private static final String IN_DOUBLE =
            "void scale(const double* x, double* y) { for (int i = 0; i < 4; ++i) y[i] = x[i] * 1.5; }";

    @TempDir
    private Path folder;

    private Path save(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private Cli.Result verify(Object... words) {
        return Cli.run("verify", List.of(words), "--out-dir", folder);
    }

    @Test
    void aToleranceIsMeasuredFromTheUnroundedReference() throws IOException {
        Path kernel = save("scale.cpp", SCALE);
        Path reference = save("plain.cpp", IN_DOUBLE);
        assertThat(verify(kernel, "--reference", reference).expect(2).err()).contains("--tolerance");
        verify(kernel, "--reference", reference, "--tolerance", 0.5).expect(0);
        Cli.Result tight =
                verify(kernel, "--reference", reference, "--tolerance", 0.49).expect(1);
        assertThat(tight.out()).contains("off by 0.");
        tight.again().expect(1);

        Path narrow = save("narrow.cpp", SCALE.replace("<8, 3, AP_RND>", "<8, 2, AP_RND, AP_SAT>"));
        Cli.Result clipped =
                verify(narrow, "--reference", reference, "--tolerance", 1).expect(1);
        assertThat(clipped.out()).contains("cause: overflow");
        clipped.again().expect(1);
        verify(narrow, "--reference", reference, "--tolerance", 1, "--arg", "x=-1.3..1.3")
                .expect(0);
    }

    @Test
    void aPlainIntegerReferenceShowsAWrapThatItsTypeWouldHide() throws IOException {
        Path kernel = save("add.cpp", "#include <ap_int.h>\nap_int<6> add(ap_int<6> a, ap_int<6> b) { return a + b; }");
        Path reference =
                save("plain.cpp", "#include <assert.h>\nint add(int a, int b) { assert(a != 3); return a + b; }");
        assertThat(verify(kernel, "--reference", reference).expect(1).out()).contains("cause: overflow");
        assertThat(verify(kernel, "--reference", reference, "--arg", "a=0..9", "--arg", "b=-9..9")
                        .expect(0)
                        .out())
                .contains("its assertion at plain.cpp:2: a != 3");
    }

    @Test
    void sharedAndIdenticalCodeIsPointedOut() throws IOException {
        save("twice.h", "#include <assert.h>\ninline int twice(int x) { return 2 * x; }");
        Path kernel = save("a.cpp", "#include \"twice.h\"\nint f(int x) { assert(x || !x); return twice(x); }");
        Path copy = save("b.cpp", "// moved\n\n" + Files.readString(kernel).replace("{ ", "{\n"));
        assertThat(verify(kernel, "--reference", copy).expect(2).err()).contains("--self-check");
        assertThat(verify(kernel, "--reference", copy, "--self-check").expect(0).out())
                .contains("twice.h (a fault there cannot show)");
    }

    @Test
    void withoutAnExpectedSideNothingPassesUnlessAskedTo() throws IOException {
        Path kernel = save("scale.cpp", SCALE);
        assertThat(verify(kernel).expect(2).out()).startsWith("UNCHECKED").contains("values were not compared");
        assertThat(verify(kernel, "--checks-only").expect(0).out()).contains("values were not compared");
        Path careless =
                save("sum.cpp", "int sum(const int x[4]) { int s; for (int i = 0; i < 4; ++i) s += x[i]; return s; }");
        Cli.Result result = verify(careless, "--checks-only").expect(1);
        assertThat(result.out()).contains("cause: uninitialised");
        result.again().expect(1);
    }

    @Test
    void aVitisProjectBringsSourcesFlagsDepthsAndDataFiles() throws IOException {
        save("include/gain.h", "int gain();");
        save("weights/gain.txt", "3");
        save(
                "gain.cpp",
                "#include <stdio.h>\nint gain() { int g = 0; FILE* f = fopen(\"weights/gain.txt\", \"r\"); fscanf(f, \"%d\", &g); fclose(f); return g; }");
        save("top.cpp", "#include <gain.h>\nvoid top(short* a) { a[LAST] *= gain(); }");
        Path config = save("hls_config.cfg", """
                part=xc7
                [hls]
                syn.top=top
                syn.file=top.cpp
                syn.file=gain.cpp
                syn.cflags=-Iinclude -DLAST=4
                tb.file=weights
                syn.directive.interface=top mode=m_axi depth=5 a
                """);
        Path reference = save("ref.cpp", "void top(short* a) { a[4] *= 3; }");
        assertThat(verify(config, "--reference", reference).expect(0).out()).contains("a[5]");
    }

    @Test
    void initWritesAGoldenThatFailsUntilItIsFilledInAndThenServesATestbench() throws IOException, InterruptedException {
        Path kernel = save("scale.cpp", SCALE);
        Cli.run("init", kernel, "-o", folder, "--arg", "x=-1..1").expect(0);
        assertThat(Cli.run("init", kernel, "-o", folder).expect(2).err()).contains("already there");
        Path project = folder.resolve("hlscosim.yaml");
        assertThat(project)
                .content()
                .containsSubsequence("x:", "direction: in", "range: -1..1", "y:", "direction: out", "depth: 4");
        assertThat(verify(project).expect(1).out()).contains("is not filled in yet");

        Path golden = folder.resolve("ScaleGolden.java");
        String body = "for (int i = 0; i < ports.xSize(); i++) ports.setY(i, ports.x(i).multiply(Fixed.of(1.5)));";
        Files.writeString(golden, Files.readString(golden).replaceFirst("throw new .*", body));
        verify(project).expect(0);
        save("tb.cpp", """
                #include <hlscosim.hpp>
                #include "scale.cpp"
                int main() {
                  hlscosim::Golden golden("hlscosim.yaml");
                  in_t x[4] = {0.25, -1, 0.5, 1};
                  out_t y[4] = {0, 0, 0, 0};
                  hlscosim::Ports ports;
                  ports.memory("x", x).memory("y", y);
                  return golden.check(ports, [&] { scale(x, y); }).code() + 2 * golden.check(ports, [&] { y[0] = 3; }).code();
                }
                """);
        Shell.run(folder, "g++ tb.cpp $(hlscosim flags) -o tb && ./tb").expect(2);
    }

    @ParameterizedTest
    @CsvSource({"structs", "framed", "scalars"})
    void theSkeletonCompilesForEveryShape(String top) {
        Cli.run("init", Cli.ROOT.resolve("cosim/src/test/resources/kernels/shapes.cpp"), "--top", top, "-o", folder)
                .expect(0);
        assertThat(verify(folder.resolve("hlscosim.yaml"), "--cases", 1)
                        .expect(1)
                        .out())
                .contains("is not filled in yet");
    }

    @Test
    void aBuiltInGoldenIsBoundToFieldsAndBitRanges() throws IOException {
        Cli.run("describe", "vmac", "--copy-twin", folder).expect(0);
        save("mine.cpp", """
                #include "vmac.cpp"
                template <int BITS> void engine(ap_uint<BITS>* ddr, VmacCommand c, ap_uint<24> control) {
                  c.op = control(5, 4);
                  c.n_rows = control(23, 8);
                  vmac(c, ddr);
                }
                """);
        String text = """
                sources: mine.cpp
                top: engine<MEM_BW>
                golden: vmac
                macros: {DATA_BW: 8, INT_BITS: 3}
                bind:
                  ddr: mem
                  c.op: 0
                  c.n_rows: 0
                  control[5:4]: op
                  control[23:8]: n_rows
                """;
        Path project = save("hlscosim.yaml", text);
        assertThat(verify(project).expect(0).out()).contains("DATA_BW=8", "the rejection of");
        save("hlscosim.yaml", text.replace("[5:4]", "[4:3]"));
        verify(project).expect(1).again().expect(1);
        save("hlscosim.yaml", text.replace("  ddr: mem\n", ""));
        assertThat(verify(project).expect(2).err()).contains("the kernel's ddr is unbound");
        save("hlscosim.yaml", text.replace("  control[5:4]: op\n", ""));
        assertThat(verify(project).expect(2).err()).contains("the golden's op is unbound");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            void f(int* p) {}                              | --seed=1     | argument p is a pointer of unknown size. Give it with --depth p=N
            void f(int* p, int n) {}                       | --depth=p=m  | unknown argument "m"; did you mean n?
            void f(int* p) {}                              | --depth=q=1  | --depth: unknown argument "q"
            void f(int** p) {}                             | --seed=1     | argument p is a pointer inside another type
            union U { int a; }; int f(U u) { return 0; }   | --seed=1     | argument u is the union U
            struct B { int v; }; struct D : B { int v; }; int f(D d) { return d.v; } | --seed=1 | a member hides one of a base
            namespace hls { template <class T> struct stream { T read(); }; } void f(hls::stream<int> s[]) {} | --seed=1 | array of streams with no bound
            int f(void* p) { return 0; }                   | --seed=1     | argument p has no type
            int f(int (*g)(int)) { return 0; }             | --seed=1     | argument g is a function
            int f() { return 0; } int g() { return 1; }    | --seed=1     | ambiguous; name it with --top
            int f(int) { return 0; } int f() { return 1; } | --top=f      | --top f is ambiguous
            int fir() { return 0; }                        | --top=fri    | did you mean fir?
            template <int N> int f() { return N; }         | --top=f      | is a template; give its arguments
            void f(int a) {}                               | --seed=1     | nothing to check
            int f(int a) { return a; }                     | -DWIDTH=3    | -D WIDTH would have no effect
            int f(int a) { return b; }                     | --seed=1     | k.cpp:1:23: error
            """)
    void aKernelThatCannotBeDrivenIsRefusedByName(String source, String flag, String message) throws IOException {
        assertThat(verify(save("k.cpp", source), flag).expect(2).err()).contains(message);
    }

    @Test
    void signaturesThatDifferAreRefused() throws IOException {
        Path kernel = save("scale.cpp", SCALE);
        assertThat(verify(kernel, "--reference", save("r.cpp", SCALE.replace("<12, 2>", "<12, 3>")))
                        .expect(2)
                        .err())
                .contains("argument x is ap_fixed<12,2>[4] in the kernel", "ap_fixed<12,3>[4]", "--reference");
    }
}
