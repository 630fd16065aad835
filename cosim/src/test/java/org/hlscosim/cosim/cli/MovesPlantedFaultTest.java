package org.hlscosim.cosim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Faults in the twins that move and pack bits. The default run must catch each, and name what is wrong. */
class MovesPlantedFaultTest {
    @TempDir
    private Path folder;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '#', textBlock = """
            nibbles swapped     # pto.h         # at.high_nibble ? 4 : 0        # at.high_nibble ? 0 : 4           # dst\\[\\d\\]\\[\\d\\]
            sign not extended   # pto.h         # (bits ^ sign) - sign          # bits                             # ered by|touched mem
            neighbours cleared  # pto.h         # merged = mem[word_of(at) + k] # merged = 0                       # stray-write|dst\\[
            16-bit stride       # pto.h         # row * stride                  # row * uint64_t(int16_t(stride))  # dst_stride=32768
            stride of the source# tile_move.cpp # r, c, dst_stride              # r, c, src_stride                 # dst\\[|touched mem
            14-bit column       # pto.h         # uint16_t col,                 # ap_uint<14> col,                 # 1x32768
            """)
    void tileMove(String name, String file, String good, String bad, String report) throws IOException {
        assertThat(new PlantedFault(file, good, bad).caughtBy("tile-move", "tile_move.cpp", folder))
                .as(name)
                .containsPattern(report);
    }

    @Test
    void anArithmeticShiftOfAnIndexIntoFourBitData() throws IOException {
        new PlantedFault("pto.h", "(index >> 1)", "(int64_t(index) >> 1)")
                .caughtBy("tile-move", "tile_move.cpp", folder, "-DDATA_T=U4X2");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '#', textBlock = """
            patch one byte long  # mram.h       # k < first + count           # k <= first + count             # stray-write
            slide overwrites     # mram.h       # to > from ?                 # to > from + 1 ?                # dst\\[\\d+\\] in the
            16-bit word address  # mram.h       # mem[addr / LINE_BYTES + i] = # mem[uint16_t(addr / 8 + i)] = # dst_addr=\\d{6}
            11-bit length        # dma_copy.cpp # (count - done) / LINE_BYTES # (count - done) % 2048 / 8      # n_bytes=2048
            one byte repeated    # mram.h       # line[k] = wram[k - first]   # line[k] = wram[0]               # cause: indexing
            one-byte tail dropped# dma_copy.cpp # if (done < count)           # if (done + 1 < count)          # in the tail
            """)
    void dmaCopy(String name, String file, String good, String bad, String report) throws IOException {
        assertThat(new PlantedFault(file, good, bad).caughtBy("dma-copy", "dma_copy.cpp", folder))
                .as(name)
                .containsPattern(report);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '#', textBlock = """
            X1 preferred to X0  # vliw_bundle.cpp # {X0, X1, PIPES}, {X1, X0, PIPES} # {X1, X0, PIPES}, {X0, X1, PIPES} # expected \\{ .* \\} \\(X
            immediate not cut   # vliw_bundle.cpp # record.imm & 0xff;               # record.imm;                      # got \\{ .* \\}
            store data from d   # vliw_bundle.cpp # ? record.b : record.d            # ? record.d : record.d            # st4? \\w+, r0
            16-bit bundle count # vliw_bundle.cpp # i < n_bundles                    # i < uint16_t(n_bundles)          # every-combination
            jr lacks Y1         # tilegx_isa.h    # 0x380cd000                       # NO                               # expected \\{.* jr
            """)
    void vliwBundle(String name, String file, String good, String bad, String report) throws IOException {
        assertThat(new PlantedFault(file, good, bad).caughtBy("vliw-bundle", "vliw_bundle.cpp", folder))
                .as(name)
                .containsPattern(report);
    }
}
