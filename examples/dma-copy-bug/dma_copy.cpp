// The dma-copy twin with the fault of UPMEM's runtime (SDK 2024.1.0 and 2025.1.0): long unaligned writes lose data.
//   hlscosim verify dma-copy --source examples/dma-copy-bug/dma_copy.cpp
// mram.h is the built-in twin's, which --source puts on the include path.
#include "mram.h"

void dma_copy(line_t* mem, uint32_t src_addr, uint32_t dst_addr, uint32_t n_bytes) {
#pragma HLS INTERFACE mode = m_axi port = mem offset = slave bundle = gmem
  uint8_t wram[WRAM_BYTES];
  const uint32_t offset = dst_addr % 8;
  fetch_to(mem, src_addr, n_bytes, wram, offset);
  const uint8_t* from = wram + offset;

  if (offset == 0 && n_bytes % 8 == 0) {
    mram_write(mem, from, dst_addr, n_bytes);
    return;
  }
  uint32_t head = 0;
  if (offset > 0) {
    head = n_bytes < 8 - offset ? n_bytes : 8 - offset;
    patch_line(mem, from, dst_addr, head);
  }
  const uint32_t rest = n_bytes - head;
  const uint8_t body = rest - rest % 8;  // The fault. With uint32_t, every case passes.
  if (body > 0) mram_write(mem, from + head, dst_addr + head, body);
  if (rest > body) patch_line(mem, from + head + body, dst_addr + head + body, rest % 8);
}
