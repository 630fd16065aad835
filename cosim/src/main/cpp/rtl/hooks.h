// Included before Verilator's runtime and every model, so that Verilog neither prints nor ends the process.
#pragma once

#define VL_USER_FINISH
#define VL_USER_STOP
#define VL_USER_FATAL
#define VL_USER_WARN
#define VL_PRINTF hlscosim_printf

int hlscosim_printf(const char* format, ...);
