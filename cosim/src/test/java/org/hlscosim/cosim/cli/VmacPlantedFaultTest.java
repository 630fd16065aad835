package org.hlscosim.cosim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One-line faults in copies of the twin, each of which the default run must catch. */
class VmacPlantedFaultTest {
    @TempDir
    private Path folder;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '#', textBlock = """
            ties to even           # vmac.cpp      # ROUND ? AP_RND :                  # ROUND ? AP_RND_CONV :                       # rounding.*AP_RND_CONV
            ties away from zero    # vmac.cpp      # ROUND ? AP_RND :                  # ROUND ? AP_RND_INF :                        # rounding.*AP_RND_INF
            missing conjugate      # vmac.cpp      # return cx::mul_conj<Acc>(a, b);   # return cx::mul<Acc>(a, b);                  # sign
            conjugate that wraps   # complex_ops.h # R(a.imag() * b.real() - a.real() * b.imag()) # R(a.imag() * b.real() + a.real() * T(-b.imag())) # overflow
            saturation off by one  # vmac.cpp      # SATURATE ? AP_SAT :               # SATURATE ? AP_SAT_SYM :                     # overflow.*AP_SAT_SYM
            narrow accumulator     # vmac.cpp      # ap_fixed<ACC_W, ACC_W - 2 * F>    # ap_fixed<ACC_W - 1, ACC_W - 1 - 2 * F>      # overflow.*1 integer bit fewer
            wide accumulator       # vmac.cpp      # ap_fixed<ACC_W, ACC_W - 2 * F>    # ap_fixed<ACC_W + 1, ACC_W + 1 - 2 * F>      # overflow.*1 integer bit more
            accumulator drops a bit# vmac.cpp      # ap_fixed<ACC_W, ACC_W - 2 * F>    # ap_fixed<ACC_W - 1, ACC_W - 2 * F>          # rounding.*1 fraction bit fewer
            ab_eq ignores stride   # vmac.cpp      # a_addr == b_addr && a_rs == b_rs  # a_addr == b_addr                            # indexing
            last lane dropped      # vmac.cpp      # if (t * PF + k >= cols) continue; # if (t * PF + k >= cols || k == PF - 1) continue; # unknown
            lane past the row      # vmac.cpp      # if (t * PF + k >= cols) continue; # if (t * PF + k > cols) continue;            # unknown
            no alignment assert    # vmac.cpp      # assert(elem.to_int64() % PF == 0  # (void)(elem.to_int64() % PF == 0            # missing-check
            weak alignment assert  # vmac.cpp      # elem.to_int64() % PF == 0         # elem.to_int64() % 2 == 0                    # missing-check
            one stride unchecked   # vmac.cpp      # elem_to_word<PF>(y_rs)            # y_rs >> log2_of(PF)                         # missing-check
            assert too strict      # vmac.cpp      # elem.to_int64() % PF == 0         # elem.to_uint64() % PF == 0 && elem >= 0     # assert
            alpha stride ignored   # vmac.cpp      # al_elem += al_stride;             # al_elem += 1;                               # unknown
            signed row count       # vmac.cpp      # rows = n_rows.to_int()            # rows = short(n_rows.to_int())               # unknown
            narrow column count    # vmac.cpp      # cols = n_cols.to_int()            # cols = n_cols.to_int() & 0x7fff             # unknown
            narrow pointer         # vmac.cpp      # typedef ap_uint<ADDR_W> pointer_t # typedef ap_uint<16> pointer_t               # unknown
            accumulator not cleared# vmac.cpp      # acc[t][k] = std::complex<acc_t>(acc_t(0), acc_t(0)); # ;                        # uninitialised
            B read despite ab_eq   # vmac.cpp      # if (reads_b) b_word = mem[b_ptr.to_uint64()]; # if (op != 0) { word_t w = mem[b_ptr.to_uint64()]; if (!ab_eq) b_word = w; } # bus-traffic
            accumulator too short  # vmac.cpp      # acc[ACC_WORDS][PF];               # acc[ACC_WORDS - 1][PF];                     # out-of-bounds
            one word too many      # vmac.cpp      # words = (cols + PF - 1) / PF;     # words = cols / PF + 1;                      # stray-write|out-of-bounds
            """)
    void isCaughtAndFailsAgain(String name, String file, String good, String bad, String cause) throws IOException {
        assertThat(new PlantedFault(file, good, bad).caughtBy("vmac", "vmac.cpp", folder))
                .as(name)
                .containsPattern("cause: (" + cause + ")");
    }
}
