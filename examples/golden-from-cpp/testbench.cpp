// A Vitis-style testbench whose reference is hlscosim's Java golden. From any folder:
//
//   g++ testbench.cpp $(hlscosim flags) && ./a.out
//
// `./a.out GOLDEN [FILE.json]` checks against another golden, such as a .java file, and records the calls.
#include <ap_fixed.h>
#include <ap_int.h>

#include <hlscosim.hpp>
#include <iostream>
#include <vector>

// The kernel under test would be in a file of its own. It is one mode of vmac: each column's sum of A conj(B).

typedef ap_uint<128> word_t;
typedef ap_fixed<16, 6> data_t;
typedef ap_fixed<40, 20> acc_t;
typedef ap_fixed<16, 6, AP_RND, AP_SAT> out_t;
const int LANES = 4;

// Addresses and strides count complex elements.
struct Matrix {
  ap_uint<32> address;
  ap_int<32> stride;

  unsigned word(int row, int t) const { return address.to_uint() / LANES + row * (stride.to_int64() / LANES) + t; }
};

static data_t part(const word_t& word, int index) {
  data_t value;
  value.range() = word.range(16 * index + 15, 16 * index);
  return value;
}

void correlate(word_t* mem, int rows, int columns, Matrix a, Matrix b, Matrix y) {
  acc_t sums[1024][2];
  for (int column = 0; column < columns; ++column) {
    acc_t re = 0, im = 0;
    for (int row = 0; row < rows; ++row) {
#pragma HLS PIPELINE II = 1
      const word_t a_word = mem[a.word(row, column / LANES)], b_word = mem[b.word(row, column / LANES)];
      const int lane = 2 * (column % LANES);
      re += part(a_word, lane) * part(b_word, lane) + part(a_word, lane + 1) * part(b_word, lane + 1);
      im += part(a_word, lane + 1) * part(b_word, lane) - part(a_word, lane) * part(b_word, lane + 1);
    }
    sums[column][0] = re;
    sums[column][1] = im;
  }
  for (int t = 0; t * LANES < columns; ++t) {
    word_t packed = 0;
    for (int index = 0; index < 2 * LANES && t * LANES + index / 2 < columns; ++index) {
      out_t result = sums[t * LANES + index / 2][index % 2];
      packed.range(16 * index + 15, 16 * index) = result.range();
    }
    mem[y.word(0, t)] = packed;
  }
}

// The testbench.

int main(int argc, char** argv) {
  hlscosim::Golden golden(argc > 1 ? argv[1] : "vmac", "MEM_BW=128 DATA_BW=16 INT_BITS=6 ACC_BW=40");
  hlscosim::Status status = argc > 2 ? golden.record(argv[2]) : golden.opened();

  // Bind each port once, to a variable or to a constant. `hlscosim describe vmac` lists them.
  std::vector<word_t> mem;
  int rows = 0, columns = 0;
  Matrix a = {0, 0}, b = {0, 0}, y = {0, 0};
  hlscosim::Ports ports;
  ports.memory("mem", mem).scalar("op", 1).scalar("reduce", true).scalar("n_rows", rows).scalar("n_cols", columns);
  ports.scalar("a_addr", a.address).scalar("a_rs", a.stride).scalar("b_addr", b.address).scalar("b_rs", b.stride);
  ports.scalar("y_addr", y.address).scalar("y_rs", y.stride);
  ports.scalar("al_direct", true).scalar("al_re", 0).scalar("al_im", 0).scalar("al_addr", 0).scalar("al_stride", 0);

  // Your own stimulus can go into the same variables, in place of draw().
  const int count = 200;
  hlscosim::Cases cases("n_rows=0..64 n_cols=0..64");
  for (int i = 0; i < count && status; ++i) {
    status = golden.draw(cases, ports);
    if (status) status = golden.check(ports, [&] { correlate(mem.data(), rows, columns, a, b, y); });
  }

  if (!status) {
    std::cout << status.message() << '\n';
    return status.code();
  }
  std::cout << "PASS: " << count << " calls agree with the golden in every bit\n";
  return 0;
}
