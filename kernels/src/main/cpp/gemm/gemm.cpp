#include "gemm.h"

#include "containers.h"

typedef A_T a_t;
typedef B_T b_t;
typedef ACC_T acc_t;
typedef C_T c_t;
typedef ap_uint<MEM_BW> word_t;

const int MINIONS = 32;

static int at_most_a_tile(uint32_t left) { return left < TILE ? left : TILE; }

static void compute_tile(const GemmCommand& cmd, word_t* mem, uint32_t row, uint32_t column) {
  const uint32_t k = cmd.k.to_uint();
  const int rows = at_most_a_tile(cmd.m.to_uint() - row);
  const int columns = at_most_a_tile(cmd.n.to_uint() - column);
  const uint64_t lda = cmd.lda.to_uint64();
  const uint64_t ldb = cmd.ldb.to_uint64();
  const uint64_t ldc = cmd.ldc.to_uint64();

  a_t a[TILE][TILE];
  b_t b[TILE][TILE];
  acc_t acc[TILE][TILE];
#pragma HLS ARRAY_PARTITION variable = b type = complete dim = 2
#pragma HLS ARRAY_PARTITION variable = acc type = complete dim = 2

clear:
  for (int i = 0; i < rows; ++i) {
#pragma HLS PIPELINE II = 1
    for (int j = 0; j < TILE; ++j) acc[i][j] = 0;
  }

each_slice:
  for (uint32_t first = 0; first < k; first += TILE) {
    const int steps = at_most_a_tile(k - first);
  load_a:
    for (int i = 0; i < rows; ++i) {
      Line<a_t, MEM_BW>::load(mem, cmd.a_addr.to_uint64() + (row + i) * lda, first, steps, a[i]);
    }
  load_b:
    for (int p = 0; p < steps; ++p) {
      Line<b_t, MEM_BW>::load(mem, cmd.b_addr.to_uint64() + (first + p) * ldb, column, columns, b[p]);
    }
  each_step:
    for (int p = 0; p < steps; ++p) {
    each_row:
      for (int i = 0; i < rows; ++i) {
#pragma HLS PIPELINE II = 1
        for (int j = 0; j < TILE; ++j) {
#pragma HLS UNROLL
          // The product and the sum are exact; the assignment rounds and saturates.
          if (j < columns) acc[i][j] = acc[i][j] + a[i][p] * b[p][j];
        }
      }
    }
  }

store_c:
  for (int i = 0; i < rows; ++i) {
    c_t c[TILE];
    for (int j = 0; j < columns; ++j) {
#pragma HLS PIPELINE II = 1
      c[j] = c_t(acc[i][j]);
    }
    Line<c_t, MEM_BW>::store(mem, cmd.c_addr.to_uint64() + (row + i) * ldc, column, columns, c);
  }
}

// One engine takes the queues of all minions in turn.
void gemm(const GemmCommand& cmd, ap_uint<MEM_BW>* mem) {
#pragma HLS INTERFACE mode = m_axi port = mem offset = slave bundle = gmem
#pragma HLS INTERFACE mode = s_axilite port = cmd
#pragma HLS INTERFACE mode = s_axilite port = return
  const uint32_t shires = cmd.n_shires.to_uint();
  const uint32_t across = (cmd.n.to_uint() + TILE - 1) / TILE;
  const uint32_t tiles = (cmd.m.to_uint() + TILE - 1) / TILE * across;
  const uint32_t block = (tiles + shires - 1) / shires;

each_shire:
  for (uint32_t shire = 0; shire < shires; ++shire) {
    const uint32_t end = (shire + 1) * block < tiles ? (shire + 1) * block : tiles;
  each_minion:
    for (int minion = 0; minion < MINIONS; ++minion) {
    each_tile:
      for (uint32_t tile = shire * block + minion; tile < end; tile += MINIONS) {
        compute_tile(cmd, mem, tile / across * TILE, tile % across * TILE);
      }
    }
  }
}
