// VMAC: a complex fixed-point vector engine. Every width is a macro that -D can set.
#ifndef VMAC_H
#define VMAC_H

#ifndef MEM_BW
#define MEM_BW 128
#endif
#ifndef MEM_AWIDTH
#define MEM_AWIDTH 32
#endif
#ifndef DATA_BW
#define DATA_BW 16
#endif
#ifndef INT_BITS
#define INT_BITS 6
#endif
#ifndef ACC_BW
#define ACC_BW 40
#endif
#ifndef OUT_BW
#define OUT_BW DATA_BW
#endif
#ifndef Q_RND
#define Q_RND true
#endif
#ifndef O_SAT
#define O_SAT true
#endif
#ifndef MAX_COLS
#define MAX_COLS 1024
#endif

#if !defined(AP_INT_MAX_W) && (MEM_BW > 1024 || ACC_BW > 1000 || DATA_BW > 250)
#define AP_INT_MAX_W 32768
#endif

#include <ap_fixed.h>
#include <ap_int.h>

enum VmacOp { VMAC_SCALAR_MULT = 0, VMAC_INNER_PROD = 1, VMAC_SUM = 2 };

// Addresses and strides count complex elements.
struct VmacCommand {
  ap_uint<2> op;
  bool reduce;
  ap_uint<16> n_rows;
  ap_uint<16> n_cols;
  ap_uint<MEM_AWIDTH> a_addr;
  ap_int<MEM_AWIDTH> a_rs;
  ap_uint<MEM_AWIDTH> b_addr;
  ap_int<MEM_AWIDTH> b_rs;
  ap_uint<MEM_AWIDTH> y_addr;
  ap_int<MEM_AWIDTH> y_rs;
  bool al_direct;
  ap_int<DATA_BW> al_re;
  ap_int<DATA_BW> al_im;
  ap_uint<MEM_AWIDTH> al_addr;
  ap_int<MEM_AWIDTH> al_stride;
};

void vmac(const VmacCommand& cmd, ap_uint<MEM_BW>* mem);

#endif
