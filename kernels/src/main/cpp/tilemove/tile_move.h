// Tile copy, gather and scatter with PTO's addressing. -D can set the word width and both types.
#ifndef TILE_MOVE_H
#define TILE_MOVE_H

#ifndef MEM_BW
#define MEM_BW 64
#endif
#ifndef DATA_T
#define DATA_T FP16
#endif
#ifndef INDEX_T
#define INDEX_T S4X2
#endif

#include <ap_int.h>
#include <stdint.h>

enum TileOp { COPY = 0, GATHER_BYTES = 1, GATHER_SCALED = 2, SCATTER_BYTES = 3, SCATTER_SCALED = 4 };

// Addresses and strides are in bytes, modulo 2^64.
void tile_move(ap_uint<MEM_BW>* mem, uint8_t op, uint16_t rows, uint16_t cols, uint64_t src_addr, uint64_t src_stride,
               uint64_t dst_addr, uint64_t dst_stride, uint64_t index_addr, uint64_t index_stride);

#endif
