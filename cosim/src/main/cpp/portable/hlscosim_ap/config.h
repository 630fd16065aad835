// What every portable header needs first.
//
// Kernels define macros such as W, N, I and T, often on the command line, so no name here but V is in capitals.
// Helpers live in hlscosim_ap::detail, where argument-dependent lookup from a kernel's own calls cannot reach them.
#pragma once

#if !defined(__cplusplus) || __cplusplus < 201402L
#error "hlscosim's portable headers need C++14 or later"
#endif
#ifdef __SYNTHESIS__
#error "hlscosim's portable headers are for simulation; keep them off the synthesis include path"
#endif
#ifdef __SC_COMPATIBLE__
#error "hlscosim's portable headers do not model __SC_COMPATIBLE__; use the headers of a Vitis install"
#endif

// Real kernels use these without including them, because Vitis's headers do.
#include <assert.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cstdint>
#include <cstdio>
#include <cstring>
#include <limits>
#include <type_traits>
#ifndef HLSCOSIM_NO_IOSTREAM
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>
#endif

// Widths and modes reach shared helpers as arguments, which only inlining turns back into constants.
#ifdef __OPTIMIZE__
#define HLSCOSIM_INLINE inline __attribute__((always_inline))
#else
#define HLSCOSIM_INLINE inline
#endif
// Once unrolled, work on the limbs of a word of up to 512 bits is dropped where they are zero or unused.
#define HLSCOSIM_UNROLL _Pragma("GCC unroll 9")
#define HLSCOSIM_COLD inline __attribute__((cold))

// Code that only the build of `hlscosim profile` has.
#ifdef HLSCOSIM_PROFILE
#define HLSCOSIM_PROFILED(...) __VA_ARGS__
// A result that passes through a hook on its way out.
#define HLSCOSIM_THROUGH(hook, result, ...) ::hlscosim_ap::profile::hook(result, __VA_ARGS__)
#else
#define HLSCOSIM_PROFILED(...)
#define HLSCOSIM_THROUGH(hook, result, ...) result
#endif
