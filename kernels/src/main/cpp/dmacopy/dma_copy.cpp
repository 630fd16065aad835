#include "dma_copy.h"

#include "mram.h"

// `wram` lies at the same offset in its line as `addr` does.
static void write_unaligned(line_t* mem, const uint8_t* wram, uint32_t addr, uint32_t count) {
  const uint32_t offset = addr % LINE_BYTES;
  uint32_t done = 0;
  if (offset != 0) {
    const uint32_t room = LINE_BYTES - offset;
    done = count < room ? count : room;
    patch_line(mem, wram, addr, done);
  }
  const uint32_t body = (count - done) / LINE_BYTES * LINE_BYTES;
  if (body != 0) mram_write(mem, wram + done, addr + done, body);
  done += body;
  if (done < count) patch_line(mem, wram + done, addr + done, count - done);
}

void dma_copy(line_t* mem, uint32_t src_addr, uint32_t dst_addr, uint32_t n_bytes) {
#pragma HLS INTERFACE mode = m_axi port = mem offset = slave bundle = gmem
#pragma HLS INTERFACE mode = s_axilite port = src_addr
#pragma HLS INTERFACE mode = s_axilite port = dst_addr
#pragma HLS INTERFACE mode = s_axilite port = n_bytes
#pragma HLS INTERFACE mode = s_axilite port = return
  uint8_t wram[WRAM_BYTES];
#pragma HLS ARRAY_PARTITION variable = wram type = cyclic factor = 8
  const uint32_t start = dst_addr % LINE_BYTES;
  fetch_to(mem, src_addr, n_bytes, wram, start);
  write_unaligned(mem, wram + start, dst_addr, n_bytes);
}
