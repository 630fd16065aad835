// The C interface, in a second file of the same program.
#include <hlscosim.h>

static void show(hlscosim_status status) { printf("%d %s\n", (int)status, hlscosim_message()); }

void from_c(void) {
  static const char* const names[] = {"op",        "reduce", "n_rows", "n_cols",  "a_addr",
                                      "a_rs",      "b_addr", "b_rs",   "y_addr",  "y_rs",
                                      "al_direct", "al_re",  "al_im",  "al_addr", "al_stride"};
  int32_t values[15] = {2, 0, 1, 1, 0, 0, 1, 0, 2};
  uint32_t mem[3] = {0x00020001, 0x7fff0003, 0};
  hlscosim_port ports[16];
  hlscosim_golden golden;
  for (int i = 0; i < 15; ++i) ports[i] = hlscosim_scalar(names[i], HLSCOSIM_SIGNED, 32, &values[i]);
  ports[15] = hlscosim_buffer("mem", 32, mem, 3, 3);

  show(hlscosim_open(NULL, NULL, &golden));
  show(hlscosim_run(golden, ports, 16));
  show(hlscosim_open("vmac", "-DMEM_BW=32, -D Q_RND=false", &golden));
  show(hlscosim_run(golden, NULL, 16));
  show(hlscosim_check(golden, ports, 16));
  show(hlscosim_run(golden, ports, 16));
  printf("sum %08x\n", (unsigned)mem[2]);
  show(hlscosim_close(golden));
}
