// As in Vitis, either of ap_int.h and ap_fixed.h declares both families of types.
#pragma once

#include "ap_int.h"
