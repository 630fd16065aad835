// The aligned transfers between MRAM (the m_axi port) and WRAM (a local buffer), and the steps built on them.
#ifndef MRAM_H
#define MRAM_H

#include <cassert>

#include "dma_copy.h"

const uint32_t LINE_BYTES = 8;
const uint32_t MAX_TRANSFER = 2048;
const uint32_t WRAM_BYTES = MAX_TRANSFER + 2 * LINE_BYTES;

inline void check_transfer(uint32_t addr, uint32_t size) {
#pragma HLS INLINE
  assert(addr % LINE_BYTES == 0 && "a transfer starts on a line");
  assert(size % LINE_BYTES == 0 && size >= LINE_BYTES && size <= MAX_TRANSFER && "a transfer is 1 to 256 lines");
}

inline void mram_read(const line_t* mem, uint32_t addr, uint8_t* wram, uint32_t size) {
  check_transfer(addr, size);
read_lines:
  for (uint32_t i = 0; i < size / LINE_BYTES; ++i) {
#pragma HLS PIPELINE II = 1
#pragma HLS LOOP_TRIPCOUNT min = 1 max = 256
    const line_t line = mem[addr / LINE_BYTES + i];
    for (uint32_t k = 0; k < LINE_BYTES; ++k) {
#pragma HLS UNROLL
      wram[i * LINE_BYTES + k] = line.range(8 * k + 7, 8 * k).to_uint();
    }
  }
}

inline void mram_write(line_t* mem, const uint8_t* wram, uint32_t addr, uint32_t size) {
  check_transfer(addr, size);
write_lines:
  for (uint32_t i = 0; i < size / LINE_BYTES; ++i) {
#pragma HLS PIPELINE II = 1
#pragma HLS LOOP_TRIPCOUNT min = 1 max = 256
    line_t line = 0;
    for (uint32_t k = 0; k < LINE_BYTES; ++k) {
#pragma HLS UNROLL
      line.range(8 * k + 7, 8 * k) = wram[i * LINE_BYTES + k];
    }
    mem[addr / LINE_BYTES + i] = line;
  }
}

// Replaces `count` bytes from `addr` on, all within one line. The port has no strobes, so the line is read first.
inline void patch_line(line_t* mem, const uint8_t* wram, uint32_t addr, uint32_t count) {
  const uint32_t first = addr % LINE_BYTES;
  uint8_t line[LINE_BYTES];
#pragma HLS ARRAY_PARTITION variable = line type = complete
  mram_read(mem, addr - first, line, LINE_BYTES);
  for (uint32_t k = 0; k < LINE_BYTES; ++k) {
#pragma HLS UNROLL
    if (k >= first && k < first + count) line[k] = wram[k - first];
  }
  mram_write(mem, line, addr - first, LINE_BYTES);
}

// Fetches `count` bytes from `addr`, and leaves them at wram[to].
inline void fetch_to(const line_t* mem, uint32_t addr, uint32_t count, uint8_t wram[WRAM_BYTES], uint32_t to) {
  const uint32_t from = addr % LINE_BYTES;
  mram_read(mem, addr - from, wram, (from + count + LINE_BYTES - 1) / LINE_BYTES * LINE_BYTES);
slide:
  for (uint32_t step = 0; step < count; ++step) {
#pragma HLS PIPELINE
#pragma HLS LOOP_TRIPCOUNT min = 0 max = 2048
    // Sliding up starts at the far end, so that no byte is overwritten before it has moved.
    const uint32_t i = to > from ? count - 1 - step : step;
    wram[to + i] = wram[from + i];
  }
}

#endif
