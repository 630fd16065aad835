// Copies up to 2048 bytes between any two byte addresses, over a port that moves only whole 8-byte lines.
#ifndef DMA_COPY_H
#define DMA_COPY_H

#ifndef MEM_BW
#define MEM_BW 64
#endif

#include <ap_int.h>
#include <stdint.h>

static_assert(MEM_BW == 64, "a word is one DMA line");

typedef ap_uint<MEM_BW> line_t;

void dma_copy(line_t* mem, uint32_t src_addr, uint32_t dst_addr, uint32_t n_bytes);

#endif
