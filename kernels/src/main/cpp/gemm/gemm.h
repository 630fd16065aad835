// C = A B on ap types, in tiles of 16 x 16. The word width and the four types are macros that -D can set.
#ifndef GEMM_H
#define GEMM_H

#ifndef MEM_BW
#define MEM_BW 128
#endif
#ifndef A_T
#define A_T ap_fixed<12, 4>
#endif
#ifndef B_T
#define B_T ap_fixed<4, 1>
#endif
#ifndef ACC_T
#define ACC_T ap_fixed<16, 7, AP_RND_CONV, AP_SAT>
#endif
#ifndef C_T
#define C_T ap_fixed<13, 6, AP_RND, AP_SAT>
#endif

// The preprocessor cannot see how wide ACC_T is.
#if !defined(AP_INT_MAX_W) && !defined(__SYNTHESIS__)
#define AP_INT_MAX_W 32768
#endif

#include <ap_fixed.h>
#include <ap_int.h>

// Addresses and strides count bytes, and are multiples of 64. The host checks them.
struct GemmCommand {
  ap_uint<32> m, n, k;
  ap_uint<64> a_addr, b_addr, c_addr;
  ap_uint<64> lda, ldb, ldc;
  ap_uint<6> n_shires;
};

void gemm(const GemmCommand& cmd, ap_uint<MEM_BW>* mem);

#endif
