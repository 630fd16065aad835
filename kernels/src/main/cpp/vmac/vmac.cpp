#include "vmac.h"

#include <cassert>

#include "complex_ops.h"

constexpr int log2_of(int power) { return power <= 1 ? 0 : 1 + log2_of(power / 2); }

// The word that holds an element, or the words in a stride. Rows start on a word, so no lane is ever shifted.
template <int PF, class Index>
Index elem_to_word(Index elem) {
#pragma HLS INLINE
  assert(elem.to_int64() % PF == 0 && "addresses and strides must be multiples of PF");
  return Index(elem.to_int64() >> log2_of(PF));
}

template <class Acc, class Data>
std::complex<Acc> term_of(ap_uint<2> op, const std::complex<Data>& a, const std::complex<Data>& b,
                          const std::complex<Data>& alpha) {
#pragma HLS INLINE
  if (op == VMAC_SCALAR_MULT) return cx::mul<Acc>(a, alpha);
  if (op == VMAC_SUM) return cx::add<Acc>(a, b);
  return cx::mul_conj<Acc>(a, b);
}

template <int MEM_W, int ADDR_W, int DATA_W, int INT_W, int ACC_W, int OUT_W, bool ROUND, bool SATURATE, int COLS_MAX>
void vmac_core(ap_uint<MEM_W>* mem, ap_uint<2> op, bool reduce, ap_uint<16> n_rows, ap_uint<16> n_cols,
               ap_uint<ADDR_W> a_addr, ap_int<ADDR_W> a_rs, ap_uint<ADDR_W> b_addr, ap_int<ADDR_W> b_rs,
               ap_uint<ADDR_W> y_addr, ap_int<ADDR_W> y_rs, bool al_direct, ap_int<DATA_W> al_re, ap_int<DATA_W> al_im,
               ap_uint<ADDR_W> al_addr, ap_int<ADDR_W> al_stride) {
#pragma HLS INLINE
  const int PF = MEM_W / (2 * DATA_W);
  const int F = DATA_W - INT_W;
  const int ACC_WORDS = (COLS_MAX + PF - 1) / PF;
  const ap_q_mode Q = ROUND ? AP_RND : AP_TRN;
  const ap_o_mode O = SATURATE ? AP_SAT : AP_WRAP;
  static_assert(PF > 0 && (PF & (PF - 1)) == 0, "the lanes in a word must be a power of two");
  static_assert(2 * OUT_W * PF <= MEM_W, "a word must hold the results of all its lanes");

  typedef ap_uint<MEM_W> word_t;
  typedef ap_uint<ADDR_W> pointer_t;
  typedef ap_int<ADDR_W> step_t;
  typedef ap_fixed<DATA_W, INT_W> data_t;
  typedef ap_fixed<ACC_W, ACC_W - 2 * F> acc_t;
  typedef ap_fixed<OUT_W, OUT_W - F, Q, O> out_t;

  pointer_t a_row = elem_to_word<PF>(a_addr);
  pointer_t b_row = elem_to_word<PF>(b_addr);
  pointer_t y_row = elem_to_word<PF>(y_addr);
  const step_t a_step = elem_to_word<PF>(a_rs);
  const step_t b_step = elem_to_word<PF>(b_rs);
  const step_t y_step = elem_to_word<PF>(y_rs);
  // Wide enough for 65,535 strides, since this index does not wrap.
  ap_int<ADDR_W + 18> al_elem = al_addr;

  const int rows = n_rows.to_int();
  const int cols = n_cols.to_int();
  const int words = (cols + PF - 1) / PF;
  const bool ab_eq = a_addr == b_addr && a_rs == b_rs;
  const bool reads_b = op != VMAC_SCALAR_MULT && !ab_eq;
  const bool reads_alpha = op == VMAC_SCALAR_MULT && !al_direct;

  std::complex<acc_t> acc[ACC_WORDS][PF];
#pragma HLS ARRAY_PARTITION variable = acc type = complete dim = 2

  if (reduce) {
  clear:
    for (int t = 0; t < words; ++t) {
#pragma HLS PIPELINE II = 1
      for (int k = 0; k < PF; ++k) {
#pragma HLS UNROLL
        acc[t][k] = std::complex<acc_t>(acc_t(0), acc_t(0));
      }
    }
  }

  std::complex<data_t> alpha = cx::from_bits<data_t>(al_re, al_im);

each_row:
  for (int i = 0; i < rows; ++i) {
    if (reads_alpha) {
      const word_t al_word = mem[al_elem.to_int64() >> log2_of(PF)];
      alpha = cx::get_lane<data_t>(al_word, int(al_elem.to_int64() & (PF - 1)));
    }
    pointer_t a_ptr = a_row;
    pointer_t b_ptr = b_row;
    pointer_t y_ptr = y_row;

  each_word:
    for (int t = 0; t < words; ++t) {
#pragma HLS PIPELINE II = 1
      const word_t a_word = mem[a_ptr.to_uint64()];
      word_t b_word = a_word;
      if (reads_b) b_word = mem[b_ptr.to_uint64()];
      word_t y_word = 0;

      for (int k = 0; k < PF; ++k) {
#pragma HLS UNROLL
        if (t * PF + k >= cols) continue;
        const std::complex<acc_t> term =
            term_of<acc_t>(op, cx::get_lane<data_t>(a_word, k), cx::get_lane<data_t>(b_word, k), alpha);
        if (reduce) {
          acc[t][k] = cx::add<acc_t>(acc[t][k], term);
        } else {
          cx::set_lane(y_word, k, cx::requantize<out_t>(term));
        }
      }

      if (!reduce) mem[y_ptr.to_uint64()] = y_word;
      ++a_ptr;
      ++b_ptr;
      ++y_ptr;
    }

    a_row += a_step;
    b_row += b_step;
    al_elem += al_stride;
    if (!reduce) y_row += y_step;
  }

  if (reduce) {
  write_sums:
    for (int t = 0; t < words; ++t) {
#pragma HLS PIPELINE II = 1
      word_t y_word = 0;
      for (int k = 0; k < PF; ++k) {
#pragma HLS UNROLL
        if (t * PF + k < cols) cx::set_lane(y_word, k, cx::requantize<out_t>(acc[t][k]));
      }
      mem[y_row.to_uint64()] = y_word;
      ++y_row;
    }
  }
}

void vmac(const VmacCommand& cmd, ap_uint<MEM_BW>* mem) {
#pragma HLS INTERFACE mode = m_axi port = mem offset = slave bundle = gmem
#pragma HLS INTERFACE mode = s_axilite port = cmd
#pragma HLS INTERFACE mode = s_axilite port = return
  vmac_core<MEM_BW, MEM_AWIDTH, DATA_BW, INT_BITS, ACC_BW, OUT_BW, Q_RND, O_SAT, MAX_COLS>(
      mem, cmd.op, cmd.reduce, cmd.n_rows, cmd.n_cols, cmd.a_addr, cmd.a_rs, cmd.b_addr, cmd.b_rs, cmd.y_addr, cmd.y_rs,
      cmd.al_direct, cmd.al_re, cmd.al_im, cmd.al_addr, cmd.al_stride);
}
