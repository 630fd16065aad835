// The cost of calling the Java golden from C++: the first call, and a warm 4x4 VMAC call.
//
//   g++ -O2 golden_call.cpp $(hlscosim flags) && ./a.out
#include <stdio.h>
#include <stdlib.h>

#include <algorithm>
#include <chrono>
#include <hlscosim.hpp>

static void require(const hlscosim::Status& status) {
  if (status) return;
  fprintf(stderr, "%s\n", status.message().c_str());
  exit(status.code());
}

template <class Work>
static double seconds_of(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// The best of many short rounds, the first of which warm the JIT.
template <class Call>
static double microseconds_a_call(Call call) {
  const int rounds = 200, calls = 1000;
  double best = 1e9;
  for (int round = 0; round < rounds; ++round) {
    best = std::min(best, seconds_of([&] {
                      for (int i = 0; i < calls; ++i) require(call());
                    }));
  }
  return best * 1e6 / calls;
}

// With any argument it ends after the first call, so that the whole process can be timed.
int main(int argc, char**) {
  ap_uint<128> mem[12];
  for (int i = 0; i < 12; ++i) mem[i] = ap_uint<128>(0x0123456789abcdefULL) * (0x9e3779b97f4a7c15ULL + i);
  hlscosim::Ports ports;
  ports.memory("mem", mem).scalar("op", 1).scalar("reduce", false).scalar("n_rows", 4).scalar("n_cols", 4);
  ports.scalar("a_addr", 0).scalar("a_rs", 4).scalar("b_addr", 16).scalar("b_rs", 4).scalar("y_addr", 32);
  ports.scalar("y_rs", 4).scalar("al_direct", true).scalar("al_re", 0).scalar("al_im", 0).scalar("al_addr", 0);
  ports.scalar("al_stride", 0);

  hlscosim::Golden golden("vmac");
  require(golden.run(ports));
  if (argc > 1) return 0;

  printf("run, 4x4 vmac\t%.2f us\n", microseconds_a_call([&] {
           mem[8] = 0;
           return golden.run(ports);
         }));
  printf("check, 4x4 vmac\t%.2f us\n", microseconds_a_call([&] { return golden.check(ports, [] {}); }));
  ap_fixed<8, 3, AP_RND, AP_SAT> narrow;
  printf("cast\t%.2f us\n", microseconds_a_call([&] { return hlscosim::cast(1.26, narrow); }));
}
