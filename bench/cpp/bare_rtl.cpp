// The least testbench that runs examples/rtl: one model, a slave that never stalls, and no protocol checks.
//   bare_rtl CALLS WORDS   prints the cycles from start to interrupt, summed over all calls
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "Vscale.h"

namespace {

struct Bench {
  Vscale top;
  std::vector<uint32_t> memory;
  uint64_t cycles = 0, read_at = 0, write_at = 0;
  int beats_left = 0;
  bool responding = false, address_taken = false, data_taken = false;

  void tick() {
    top.m_axi_gmem_RVALID = beats_left > 0;
    top.m_axi_gmem_RLAST = beats_left == 1;
    if (beats_left > 0) top.m_axi_gmem_RDATA = memory[read_at];
    top.m_axi_gmem_BVALID = responding;
    top.ap_clk = 0;
    top.eval();
    if (beats_left > 0 && top.m_axi_gmem_RREADY) --beats_left, ++read_at;
    if (top.m_axi_gmem_ARVALID) read_at = top.m_axi_gmem_ARADDR / 4, beats_left = top.m_axi_gmem_ARLEN + 1;
    if (top.m_axi_gmem_BREADY) responding = false;
    if (top.m_axi_gmem_AWVALID) write_at = top.m_axi_gmem_AWADDR / 4;
    if (top.m_axi_gmem_WVALID) memory[write_at++] = top.m_axi_gmem_WDATA, responding = top.m_axi_gmem_WLAST;
    address_taken = top.s_axi_control_AWREADY;
    data_taken = top.s_axi_control_WREADY;
    top.ap_clk = 1;
    top.eval();
    ++cycles;
  }

  void write(int offset, uint32_t value) {
    top.s_axi_control_AWADDR = offset;
    top.s_axi_control_WDATA = value;
    for (top.s_axi_control_AWVALID = 1; top.s_axi_control_AWVALID; top.s_axi_control_AWVALID = !address_taken) tick();
    for (top.s_axi_control_WVALID = 1; top.s_axi_control_WVALID; top.s_axi_control_WVALID = !data_taken) tick();
  }
};

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const int calls = std::atoi(argv[1]), words = std::atoi(argv[2]);
  Bench bench;
  bench.memory.resize(2 * words);
  bench.top.m_axi_gmem_ARREADY = bench.top.m_axi_gmem_AWREADY = bench.top.m_axi_gmem_WREADY = 1;
  bench.top.s_axi_control_BREADY = 1;
  for (int i = 0; i < 10; ++i) bench.tick();
  bench.top.ap_rst_n = 1;
  bench.write(0x04, 1);
  bench.write(0x08, 1);
  uint64_t cycles = 0;
  uint32_t random = 1;
  for (int call = 0; call < calls; ++call) {
    for (int i = 0; i < words; ++i) bench.memory[i] = random = random * 1664525 + 1013904223;
    bench.write(0x24, 4 * words);
    bench.write(0x30, 0x80);
    bench.write(0x38, words);
    bench.write(0x00, 1);
    const uint64_t start = bench.cycles;
    while (!bench.top.__SYM__interrupt) bench.tick();
    cycles += bench.cycles - start;
    bench.write(0x0c, 1);
    for (int i = 0; i < words; ++i) {
      if (static_cast<int32_t>(bench.memory[words + i]) != static_cast<int32_t>(bench.memory[i]) >> 1) return 1;
    }
  }
  std::printf("%llu\n", static_cast<unsigned long long>(cycles));
}
