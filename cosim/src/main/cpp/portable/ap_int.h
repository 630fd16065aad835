// ap_int, ap_uint, ap_fixed and ap_ufixed for simulation without Vitis. See docs/cpp-headers.md.
#pragma once

#define HLSCOSIM_PORTABLE_HEADERS 1

#include "hlscosim_ap/arithmetic.h"
#include "hlscosim_ap/comparison.h"
#include "hlscosim_ap/complex.h"
#include "hlscosim_ap/compound.h"
#include "hlscosim_ap/concat.h"
#include "hlscosim_ap/fixed_types.h"
#include "hlscosim_ap/int_types.h"
#include "hlscosim_ap/shifts.h"
#include "hlscosim_ap/streaming.h"
