// The TILE-Gx instructions that the encoder knows, by opcode number.
#ifndef TILEGX_ISA_H
#define TILEGX_ISA_H

#include <stdint.h>

enum Pipe { X0, X1, Y0, Y1, Y2, PIPES };

// What follows the registers d and a.
enum LastOperand { NOTHING, REG_B, IMM6, IMM8, IMM16 };

// Pipes 0 and 1 of either mode take a 31-bit syllable: d in bits 5:0, a in 11:6, the last operand from bit 12 up, and
// the opcode bits given here. For Y2 the entry is a 4-bit opcode.
struct Definition {
  LastOperand last;
  uint32_t opcode[PIPES];
};

const uint32_t NO = 0xffffffff;  // the pipe cannot issue it
const int FNOP = 1;

// clang-format off
static const Definition ISA[] = {
    //          X0          X1          Y0          Y1          Y2
    {NOTHING, {NO,         NO,         NO,         NO,         NO }},  // 0 absent
    {NOTHING, {0x51483000, 0x50d46000, 0x300c3000, 0x380c8000, NO }},  // 1 fnop
    {NOTHING, {0x51485000, 0x50d61000, 0x300c5000, 0x380cf000, NO }},  // 2 nop
    {REG_B,   {0x500c0000, 0x500c0000, 0x28040000, 0x30040000, NO }},  // 3 add
    {IMM8,    {0x40100000, 0x30100000, 0x00000000, 0x08000000, NO }},  // 4 addi
    {REG_B,   {0x50080000, 0x50080000, 0x28000000, 0x30000000, NO }},  // 5 addx
    {IMM16,   {0x10000000, 0x00000000, NO,         NO,         NO }},  // 6 addli
    {REG_B,   {0x51440000, 0x50d00000, 0x280c0000, 0x300c0000, NO }},  // 7 sub
    {REG_B,   {0x50100000, 0x50100000, 0x50000000, 0x58000000, NO }},  // 8 and
    {IMM8,    {0x40300000, 0x30300000, 0x10000000, 0x18000000, NO }},  // 9 andi
    {REG_B,   {0x51040000, 0x50740000, 0x50080000, 0x58080000, NO }},  // 10 or
    {IMM8,    {0x40700000, 0x31800000, NO,         NO,         NO }},  // 11 ori
    {REG_B,   {0x52800000, 0x51ac0000, 0x500c0000, 0x580c0000, NO }},  // 12 xor
    {REG_B,   {0x51280000, 0x50980000, 0x58040000, 0x60040000, NO }},  // 13 shl
    {IMM6,    {0x60080000, 0x60080000, 0x78040000, 0x70040000, NO }},  // 14 shli
    {REG_B,   {0x512c0000, 0x509c0000, 0x58080000, 0x60080000, NO }},  // 15 shrs
    {IMM6,    {0x60100000, 0x60100000, 0x78080000, 0x70080000, NO }},  // 16 shrsi
    {REG_B,   {0x51340000, 0x50a40000, 0x580c0000, 0x600c0000, NO }},  // 17 shru
    {IMM16,   {0x70000000, 0x70000000, NO,         NO,         NO }},  // 18 shl16insli
    {REG_B,   {0x501c0000, 0x50140000, 0x40000000, 0x48080000, NO }},  // 19 cmpeq
    {REG_B,   {0x50280000, 0x50280000, 0x38080000, 0x40080000, NO }},  // 20 cmplts
    {REG_B,   {0x50d00000, NO,         0x400c0000, NO,         NO }},  // 21 mulx
    {REG_B,   {0x50a40000, NO,         0x40080000, NO,         NO }},  // 22 mulax
    {REG_B,   {0x50f00000, NO,         0x68080000, NO,         NO }},  // 23 mul_ls_ls
    {REG_B,   {0x50f80000, NO,         0x680c0000, NO,         NO }},  // 24 mul_lu_lu
    {REG_B,   {0x50d40000, NO,         0x68000000, NO,         NO }},  // 25 mul_hs_hs
    {REG_B,   {0x50ec0000, NO,         NO,         NO,         NO }},  // 26 mul_hu_lu
    {REG_B,   {0x50c40000, NO,         0x70080000, NO,         NO }},  // 27 mula_ls_ls
    {REG_B,   {0x50cc0000, NO,         0x700c0000, NO,         NO }},  // 28 mula_lu_lu
    {REG_B,   {0x50a80000, NO,         0x70000000, NO,         NO }},  // 29 mula_hs_hs
    {REG_B,   {0x50c00000, NO,         NO,         NO,         NO }},  // 30 mula_hu_lu
    {NOTHING, {NO,         0x50d5d000, NO,         NO,         0xb}},  // 31 ld
    {NOTHING, {NO,         0x50d53000, NO,         NO,         0x9}},  // 32 ld4s
    {NOTHING, {NO,         0x50d50000, NO,         NO,         0x5}},  // 33 ld1u
    {IMM8,    {NO,         0x31400000, NO,         NO,         NO }},  // 34 ld_add
    {REG_B,   {NO,         0x50c40000, NO,         NO,         0xf}},  // 35 st
    {REG_B,   {NO,         0x50b00000, NO,         NO,         0xe}},  // 36 st4
    {NOTHING, {NO,         0x50d4e000, NO,         0x380cd000, NO }},  // 37 jr
};
// clang-format on

#endif
