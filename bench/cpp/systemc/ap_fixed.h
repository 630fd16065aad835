// Lets the workloads run on SystemC's fixed-point types.
#pragma once
#define SC_INCLUDE_FX
#include <systemc>

constexpr sc_dt::sc_q_mode AP_RND = sc_dt::SC_RND, AP_RND_CONV = sc_dt::SC_RND_CONV;
constexpr sc_dt::sc_o_mode AP_SAT = sc_dt::SC_SAT;

template <int W, int I, sc_dt::sc_q_mode Q = sc_dt::SC_TRN, sc_dt::sc_o_mode O = sc_dt::SC_WRAP>
using ap_fixed = sc_dt::sc_fixed<W, I, Q, O>;

// The library refers to this entry point, though the workloads have their own main.
extern "C" int sc_main(int, char**) { return 0; }
