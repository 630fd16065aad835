#include "tile_move.h"

#include "pto.h"

typedef pto::DATA_T Data;
typedef pto::INDEX_T Index;
typedef pto::Access<Data, MEM_BW> DataAccess;
typedef pto::Access<Index, MEM_BW> IndexAccess;

const int MAX_ELEMENTS = 32768;

static pto::Place target(uint64_t base, uint64_t index_bits, bool scaled) {
#pragma HLS INLINE
  const uint64_t offset = pto::displacement<Index>(index_bits);
  return scaled ? pto::indexed<Data>(base, offset) : pto::Place{base + offset, false};
}

// Every read comes before the first write, so the regions may overlap in any way.
void tile_move(ap_uint<MEM_BW>* mem, uint8_t op, uint16_t rows, uint16_t cols, uint64_t src_addr, uint64_t src_stride,
               uint64_t dst_addr, uint64_t dst_stride, uint64_t index_addr, uint64_t index_stride) {
#pragma HLS INTERFACE mode = m_axi port = mem offset = slave bundle = gmem
#pragma HLS INTERFACE mode = s_axilite port = op
#pragma HLS INTERFACE mode = s_axilite port = rows
#pragma HLS INTERFACE mode = s_axilite port = cols
#pragma HLS INTERFACE mode = s_axilite port = src_addr
#pragma HLS INTERFACE mode = s_axilite port = src_stride
#pragma HLS INTERFACE mode = s_axilite port = dst_addr
#pragma HLS INTERFACE mode = s_axilite port = dst_stride
#pragma HLS INTERFACE mode = s_axilite port = index_addr
#pragma HLS INTERFACE mode = s_axilite port = index_stride
#pragma HLS INTERFACE mode = s_axilite port = return
  Index::bits_t indices[MAX_ELEMENTS];
  Data::bits_t tile[MAX_ELEMENTS];
#pragma HLS BIND_STORAGE variable = indices type = ram_1p impl = bram
#pragma HLS BIND_STORAGE variable = tile type = ram_1p impl = bram
  const bool gather = op == GATHER_BYTES || op == GATHER_SCALED;
  const bool scatter = op == SCATTER_BYTES || op == SCATTER_SCALED;
  const bool scaled = op == GATHER_SCALED || op == SCATTER_SCALED;

  if (gather || scatter) {
  load_indices:
    for (uint16_t r = 0; r < rows; ++r) {
      for (uint16_t c = 0; c < cols; ++c) {
#pragma HLS PIPELINE II = 1
        indices[r * cols + c] = IndexAccess::load(mem, pto::strided<Index>(index_addr, r, c, index_stride));
      }
    }
  }

read_tile:
  for (uint16_t r = 0; r < rows; ++r) {
    for (uint16_t c = 0; c < cols; ++c) {
#pragma HLS PIPELINE II = 1
      const int i = r * cols + c;
      const pto::Place from =
          gather ? target(src_addr, indices[i], scaled) : pto::strided<Data>(src_addr, r, c, src_stride);
      tile[i] = DataAccess::load(mem, from);
    }
  }

  // Each store reads the word that the one before may have written, so this loop cannot start one a cycle.
write_tile:
  for (uint16_t r = 0; r < rows; ++r) {
    for (uint16_t c = 0; c < cols; ++c) {
#pragma HLS PIPELINE off
      const int i = r * cols + c;
      const pto::Place to =
          scatter ? target(dst_addr, indices[i], scaled) : pto::strided<Data>(dst_addr, r, c, dst_stride);
      DataAccess::store(mem, to, tile[i]);
    }
  }
}
