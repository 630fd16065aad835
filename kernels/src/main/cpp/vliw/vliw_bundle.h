// Encodes TILE-Gx bundles. Each is given as three instruction records and must be legal.
#ifndef VLIW_BUNDLE_H
#define VLIW_BUNDLE_H

#ifndef MEM_BW
#define MEM_BW 64
#endif

#include <ap_int.h>
#include <stdint.h>

static_assert(MEM_BW == 64, "a word is one record or one bundle");

typedef ap_uint<MEM_BW> word_t;

// Addresses count words.
void vliw_bundle(word_t* mem, uint32_t in_addr, uint32_t out_addr, uint32_t n_bundles);

#endif
