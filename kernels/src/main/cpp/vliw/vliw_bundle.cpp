#include "vliw_bundle.h"

#include "tilegx_isa.h"

struct Record {
  uint8_t opcode, d, a, b;
  uint32_t imm;
};

static const Record FILLER = {FNOP, 0, 0, 0, 0};

// Most preferred first. The third pipe of a pair in Y mode takes the filler.
static const Pipe PAIRS[6][3] = {{Y0, Y2, Y1}, {Y1, Y2, Y0},    {Y2, Y0, Y1},
                                 {Y2, Y1, Y0}, {X0, X1, PIPES}, {X1, X0, PIPES}};
static const Pipe TRIPLES[6][3] = {{Y0, Y1, Y2}, {Y0, Y2, Y1}, {Y1, Y0, Y2}, {Y1, Y2, Y0}, {Y2, Y0, Y1}, {Y2, Y1, Y0}};

static Record unpack(const word_t& word) {
#pragma HLS INLINE
  Record record;
  record.opcode = word.range(7, 0).to_uint();
  record.d = word.range(15, 8).to_uint();
  record.a = word.range(23, 16).to_uint();
  record.b = word.range(31, 24).to_uint();
  record.imm = word.range(63, 32).to_uint();
  return record;
}

static bool allows(const Record& record, Pipe pipe) {
#pragma HLS INLINE
  return pipe == PIPES || ISA[record.opcode].opcode[pipe] != NO;
}

static uint32_t last_operand(const Record& record) {
#pragma HLS INLINE
  switch (ISA[record.opcode].last) {
    case REG_B:
      return record.b;
    case IMM6:
      return record.imm & 0x3f;
    case IMM8:
      return record.imm & 0xff;
    case IMM16:
      return record.imm & 0xffff;
    default:
      return 0;
  }
}

// The bits of one instruction in its pipe. A field that it does not use is zero in its record.
static word_t encode(const Record& record, Pipe pipe) {
#pragma HLS INLINE
  word_t bits = 0;
  if (pipe == PIPES) return bits;
  const uint32_t opcode = ISA[record.opcode].opcode[pipe];
  if (pipe == Y2) {
    // Y2 lies in the gaps of the other two, and its opcode also says that the bundle is in Y mode.
    bits.range(63, 62) = opcode >> 2;
    bits[57] = (opcode >> 1) & 1;
    bits[26] = opcode & 1;
    bits.range(56, 51) = ISA[record.opcode].last == REG_B ? record.b : record.d;
    bits.range(25, 20) = record.a;
    return bits;
  }
  const uint32_t syllable = opcode | last_operand(record) << 12 | record.a << 6 | record.d;
  if (pipe == X1 || pipe == Y1) {
    bits.range(61, 31) = syllable;
  } else {
    bits.range(30, 0) = syllable;
  }
  return bits;
}

static word_t assemble(const Record given[3], int count) {
#pragma HLS INLINE
  // A lone instruction comes second, after a filler.
  const Record first = count == 1 ? FILLER : given[0];
  const Record second = count == 1 ? given[0] : given[1];
  const Record third = count == 3 ? given[2] : FILLER;
  word_t bundle = 0;
  bool found = false;
  for (int choice = 0; choice < 6; ++choice) {
#pragma HLS UNROLL
    const Pipe p = count == 3 ? TRIPLES[choice][0] : PAIRS[choice][0];
    const Pipe q = count == 3 ? TRIPLES[choice][1] : PAIRS[choice][1];
    const Pipe r = count == 3 ? TRIPLES[choice][2] : PAIRS[choice][2];
    if (!found && allows(first, p) && allows(second, q) && allows(third, r)) {
      bundle = encode(first, p) | encode(second, q) | encode(third, r);
      found = true;
    }
  }
  return bundle;
}

void vliw_bundle(word_t* mem, uint32_t in_addr, uint32_t out_addr, uint32_t n_bundles) {
#pragma HLS INTERFACE mode = m_axi port = mem offset = slave bundle = gmem
#pragma HLS INTERFACE mode = s_axilite port = in_addr
#pragma HLS INTERFACE mode = s_axilite port = out_addr
#pragma HLS INTERFACE mode = s_axilite port = n_bundles
#pragma HLS INTERFACE mode = s_axilite port = return
each_bundle:
  for (uint32_t i = 0; i < n_bundles; ++i) {
#pragma HLS PIPELINE II = 3
#pragma HLS DEPENDENCE variable = mem type = inter dependent = false
    Record present[3] = {FILLER, FILLER, FILLER};
#pragma HLS ARRAY_PARTITION variable = present type = complete
    int count = 0;
    for (int k = 0; k < 3; ++k) {
#pragma HLS UNROLL
      const word_t word = mem[in_addr + 3 * i + k];
      if (word != 0) present[count++] = unpack(word);
    }
    mem[out_addr + i] = assemble(present, count);
  }
}
