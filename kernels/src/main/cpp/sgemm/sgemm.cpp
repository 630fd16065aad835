#include "sgemm.h"

#include "tensor_fma.h"

static_assert(MEM_BW == 512, "a word is one line of 16 floats");

typedef ap_uint<MEM_BW> line_t;

const int TILE = 16;
const int LINE_BYTES = 64;
const int MINIONS = 32;

// A matrix, counted in lines.
struct Lines {
  uint64_t base, pitch;

  Lines(const ap_uint<64>& addr, const ap_uint<64>& ld)
      : base(addr.to_uint64() / LINE_BYTES), pitch(ld.to_uint64() / LINE_BYTES) {}

  uint64_t at(uint32_t row, uint32_t line) const { return base + row * pitch + line; }
};

static int lines_in_tile(uint32_t extent, uint32_t index) {
  const uint32_t left = extent - index * TILE;
  return left < TILE ? left : TILE;
}

static void tensor_load(const line_t* mem, const Lines& from, uint32_t row, uint32_t line, int rows,
                        uint32_t into[TILE][TILE]) {
load_rows:
  for (int r = 0; r < rows; ++r) {
#pragma HLS PIPELINE II = 1
    const line_t word = mem[from.at(row + r, line)];
    for (int lane = 0; lane < TILE; ++lane) into[r][lane] = word.range(32 * lane + 31, 32 * lane).to_uint();
  }
}

// All 16 lanes work, whatever n is.
static void tensor_fma(const uint32_t a[TILE][TILE], const uint32_t b[TILE][TILE], int rows, int steps,
                       bool first_slice, uint32_t acc[TILE][TILE]) {
each_step:
  for (int p = 0; p < steps; ++p) {
    const bool mul_only = first_slice && p == 0;
  each_row:
    for (int i = 0; i < rows; ++i) {
#pragma HLS PIPELINE II = 1
      for (int j = 0; j < TILE; ++j) {
#pragma HLS UNROLL
        if (mul_only) {
          acc[i][j] = f32::mul(a[i][p], b[p][j]);
        } else if (a[i][p] != 0 && b[p][j] != 0) {
          acc[i][j] = f32::mul_add(a[i][p], b[p][j], acc[i][j]);
        }
      }
    }
  }
}

static void tensor_store(line_t* mem, const Lines& to, uint32_t row, uint32_t line, int rows,
                         const uint32_t acc[TILE][TILE]) {
store_rows:
  for (int r = 0; r < rows; ++r) {
#pragma HLS PIPELINE II = 1
    line_t word = 0;
    for (int lane = 0; lane < TILE; ++lane) word.range(32 * lane + 31, 32 * lane) = acc[r][lane];
    mem[to.at(row + r, line)] = word;
  }
}

static void run_tile(const GemmCommand& cmd, line_t* mem, uint32_t tile_row, uint32_t tile_col) {
  uint32_t a[TILE][TILE];
  uint32_t b[TILE][TILE];
  uint32_t acc[TILE][TILE];
#pragma HLS ARRAY_PARTITION variable = a type = complete dim = 2
#pragma HLS ARRAY_PARTITION variable = b type = complete dim = 2
#pragma HLS ARRAY_PARTITION variable = acc type = complete dim = 2
  const uint32_t k = cmd.k.to_uint();
  const int rows = lines_in_tile(cmd.m.to_uint(), tile_row);

each_slice:
  for (uint32_t slice = 0; slice * TILE < k; ++slice) {
    const int steps = lines_in_tile(k, slice);
    tensor_load(mem, Lines(cmd.a_addr, cmd.lda), tile_row * TILE, slice, rows, a);
    tensor_load(mem, Lines(cmd.b_addr, cmd.ldb), slice * TILE, tile_col, steps, b);
    tensor_fma(a, b, rows, steps, slice == 0, acc);
  }
  tensor_store(mem, Lines(cmd.c_addr, cmd.ldc), tile_row * TILE, tile_col, rows, acc);
}

// What one hart of the chip does. The odd one of each minion has no tensor unit.
static void run_hart(const GemmCommand& cmd, line_t* mem, uint32_t hart) {
  if (hart % 2 != 0) return;
  const uint32_t tile_cols = (cmd.n.to_uint() + TILE - 1) / TILE;
  const uint32_t tiles = tile_cols * ((cmd.m.to_uint() + TILE - 1) / TILE);
  const uint32_t per_shire = (tiles - 1) / cmd.n_shires.to_uint() + 1;
  const uint32_t first = hart / (2 * MINIONS) * per_shire;

each_tile:
  for (uint32_t place = hart / 2 % MINIONS; place < per_shire && first + place < tiles; place += MINIONS) {
    run_tile(cmd, mem, (first + place) / tile_cols, (first + place) % tile_cols);
  }
}

void sgemm(const GemmCommand& cmd, ap_uint<MEM_BW>* mem) {
#pragma HLS INTERFACE mode = m_axi port = mem offset = slave bundle = gmem
#pragma HLS INTERFACE mode = s_axilite port = cmd
#pragma HLS INTERFACE mode = s_axilite port = return
each_hart:
  for (uint32_t hart = 0; hart < 2 * MINIONS * cmd.n_shires.to_uint(); ++hart) run_hart(cmd, mem, hart);
}
