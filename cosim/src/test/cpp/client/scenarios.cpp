// Uses the golden in the way that the first argument names, and prints what happens. BridgeTest judges it.
#include <hls_stream.h>
#include <sys/wait.h>
#include <unistd.h>

#include <hlscosim.hpp>
#include <iostream>
#include <map>
#include <thread>

#include "tally.cpp"

using hlscosim::Golden;
using hlscosim::Ports;
using hlscosim::Status;

extern "C" void from_c();

static const char* tally_golden;

static void show(const Status& status) { std::cout << status.code() << ' ' << status.message() << '\n'; }

static void require(const Status& status) {
  if (status) return;
  show(status);
  exit(100);
}

// Y = A + B on one element of the default vmac, with A, B and Y a word apart.
static Ports sum_arguments(int y_addr = 8) {
  Ports ports;
  ports.scalar("op", 2).scalar("reduce", false).scalar("n_rows", 1).scalar("n_cols", 1).scalar("y_addr", +y_addr);
  ports.scalar("b_addr", 4).scalar("al_direct", true);
  for (const char* name : {"a_addr", "a_rs", "b_rs", "y_rs", "al_re", "al_im", "al_addr", "al_stride"}) {
    ports.scalar(name, 0);
  }
  return ports;
}

static void add_once(Golden& golden, int a = 1) {
  ap_uint<128> mem[3] = {a, 2, 0};
  Ports ports = sum_arguments().memory("mem", mem);
  require(golden.check(ports, [&] { mem[2] = a + 2; }));
  mem[2] = 0;
  require(golden.run(ports));
  if (mem[2] != a + 2) exit(101);
}

static void use_java() {
  Golden golden("vmac");
  add_once(golden);
}

static void bad_input() {
  show(Golden("vmacc").opened());
  show(Golden("vmac", "DATA_W=8").opened());
  show(Golden("vmac", "DATA_BW").opened());
  show(Golden("gone.jar").opened());
  Golden golden("vmac");
  ap_uint<128> mem[3] = {1, 2, 0};
  ap_uint<64> narrow[3] = {0};
  show(golden.run(sum_arguments().memory("mem", static_cast<ap_uint<128>*>(nullptr), 3)));
  show(golden.check(sum_arguments().memory("mem", mem, 2), [] { abort(); }));
  show(golden.run(sum_arguments().memory("mem", narrow)));
  show(golden.run(sum_arguments().memory("men", mem)));
  show(golden.run(Ports().memory("mem", mem)));
  show(golden.run(sum_arguments(9).memory("mem", mem)));
  show(golden.run(sum_arguments(-4).memory("mem", mem)));
  show(golden.run(sum_arguments().memory("mem", static_cast<const ap_uint<128>*>(mem), 3)));
  hlscosim::Cases cases;
  show(golden.draw(cases, sum_arguments().memory("mem", mem, 1)));
  show(golden.record("."));
  std::cout << "untouched " << mem[0] << mem[1] << mem[2] << '\n';
}

static void streams() {
  Golden golden(tally_golden);
  require(golden.record("tally.json"));
  hls::stream<ap_uint<12>> in, out;
  ap_fixed<8, 5> gain = 0;
  ap_int<70> total = 0;
  Ports ports;
  ports.scalar("gain", gain).stream("in", in).stream("out", out).scalar("return", total);
  hlscosim::Cases cases;
  for (int i = 0; i < 20; ++i) {
    require(golden.draw(cases, ports));
    require(golden.check(ports, [&] { total = tally(gain, in, out); }));
  }
  require(golden.close());

  Golden fresh(tally_golden);
  while (!out.empty()) out.read();
  gain = -1.5;
  for (int i = 0; i < 2; ++i) {
    in.write(2);
    require(fresh.run(ports));
    std::cout << "total " << total << " out " << out.read() << " left " << in.size() << '\n';
  }
  in.write(2);
  show(fresh.check(ports, [&] { in.read(); }));
  show(fresh.run(Ports().scalar("gain", 1).stream("in", in).stream("out", out).scalar("return", total)));

  std::cout << "before\n";
  show(Golden(tally_golden, "NOISY=true").run(ports));
}

template <class To>
static void cast_to() {
  for (double value = -9; value < 9; value += 0.0625) {
    const ap_fixed<70, 6> wide = value;
    To from_double, from_wide;
    require(hlscosim::cast(value, from_double));
    require(hlscosim::cast(wide, from_wide));
    if (from_double != To(value) || from_wide != To(wide)) exit(102);
  }
}

static void casts() {
  cast_to<ap_fixed<5, 3, AP_RND_CONV, AP_SAT_SYM>>();
  cast_to<ap_ufixed<5, 3, AP_RND_ZERO, AP_WRAP, 1>>();
  cast_to<ap_fixed<90, 88, AP_RND_INF, AP_SAT>>();
  ap_fixed<8, 3, AP_RND, AP_SAT> value;
  require(hlscosim::cast(-7, value));
  std::cout << value << '\n';
  show(hlscosim::cast(__builtin_nan(""), value));
}

static void threads() {
  Golden golden("vmac");
  require(golden.record("threads.json"));
  std::vector<std::thread> all;
  for (int i = 0; i < 4; ++i) {
    all.emplace_back([&golden, i] {
      for (int call = 0; call < 250; ++call) add_once(golden, 1000 * i + call);
    });
  }
  for (std::thread& thread : all) thread.join();
  exit(7);
}

static int descend(int levels) {
  volatile char frame[1024];
  frame[0] = 1;
  return levels == 0 ? 0 : descend(levels - 1) + frame[0];
}

static void surroundings() {
  use_java();
  std::cout << "locale " << setlocale(LC_ALL, nullptr) << "\nstack " << descend(6000) << std::endl;
  if (fork() == 0) {
    show(Golden("vmac").opened());
    exit(0);
  }
  wait(nullptr);

  pthread_attr_t small;
  pthread_attr_init(&small);
  pthread_attr_setstacksize(&small, 128 << 10);
  pthread_t thread;
  pthread_create(
      &thread, &small, [](void* none) { return show(Golden("vmac").opened()), none; }, nullptr);
  pthread_join(thread, nullptr);
}

static void crash() { *static_cast<volatile int*>(nullptr) = 1; }

// A handler that comes after the JVM's gets the testbench's faults, and none of those that the JVM makes on purpose.
static void own_handler() {
  Golden golden("vmac");
  signal(SIGSEGV, [](int) { _exit(42); });
  for (int call = 0; call < 5000; ++call) add_once(golden);
  std::cout << "survived" << std::endl;
  crash();
}

static void crash_while_recording() {
  Golden golden("vmac");
  require(golden.record("kept.json"));
  add_once(golden);
  crash();
}

int main(int, char** argv) {
  tally_golden = argv[2];
  const std::map<std::string, void (*)()> scenarios = {
      {"open", [] { show(Golden("vmac").opened()); }},
      {"c", from_c},
      {"bad-input", bad_input},
      {"streams", streams},
      {"casts", casts},
      {"threads", threads},
      {"surroundings", surroundings},
      {"own-handler", own_handler},
      {"segv", crash_while_recording},
      {"overflow", [] { use_java(), descend(1 << 30); }},
      {"abort", [] { use_java(), abort(); }},
      {"fpe", [] { use_java(), raise(SIGFPE); }},
      {"pipe", [] { use_java(), raise(SIGPIPE); }},
      {"term", [] { use_java(), raise(SIGTERM); }},
  };
  scenarios.at(argv[1])();
}
