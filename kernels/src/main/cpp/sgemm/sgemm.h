// C = A B in binary32, as the tensor unit of the ET-SoC-1 computes it.
#ifndef SGEMM_H
#define SGEMM_H

#ifndef MEM_BW
#define MEM_BW 512
#endif

#include <ap_int.h>

// Addresses and strides count bytes, and are multiples of 64. The host checks them, and that alpha is 1 and beta 0.
struct GemmCommand {
  ap_uint<32> m, n, k;
  ap_uint<64> a_addr, b_addr, c_addr;
  ap_uint<64> lda, ldb, ldc;
  ap_uint<6> n_shires;
};

void sgemm(const GemmCommand& cmd, ap_uint<MEM_BW>* mem);

#endif
