#!/usr/bin/env python3
"""Reads vmac vectors with the standard library alone, and checks them against a model in plain Python.

    hlscosim export vmac -o vectors.json
    python3 check_vectors.py vectors.json
"""
import json
import sys

SCALAR_MULT, INNER_PROD, SUM = range(3)


def wrap(value, bits):
    """The low bits of a value, as a signed number."""
    half = 1 << bits - 1
    return (value + half) % (2 * half) - half


def vmac(config, args, mem):
    """Runs one legal call on `mem`, a list of integers."""
    data_bits, out_bits = config["DATA_BW"], config["OUT_BW"]
    fraction = data_bits - config["INT_BITS"]
    lanes = config["MEM_BW"] // (2 * data_bits)

    def word_of(matrix, row, column):
        element = args[matrix + "_addr"] + row * args[matrix + "_rs"] + column
        return element // lanes % (1 << config["MEM_AWIDTH"])

    def element_in(word, lane):
        return [wrap(mem[word] >> (2 * lane + part) * data_bits, data_bits) for part in (0, 1)]

    def term(row, column, alpha):
        ar, ai = element_in(word_of("a", row, column), column % lanes)
        if args["op"] == SCALAR_MULT:
            return [ar * alpha[0] - ai * alpha[1], ar * alpha[1] + ai * alpha[0]]
        br, bi = element_in(word_of("b", row, column), column % lanes)
        if args["op"] == INNER_PROD:
            return [ar * br + ai * bi, ai * br - ar * bi]
        return [ar + br << fraction, ai + bi << fraction]

    def requantize(value):
        half = (1 << fraction) // 2 if config["Q_RND"] else 0
        code = wrap(value, config["ACC_BW"]) + half >> fraction
        limit = 1 << out_bits - 1
        return (max(-limit, min(limit - 1, code)) if config["O_SAT"] else code) % (2 * limit)

    def store(row, column, parts):
        mem[word_of("y", row, column)] = sum(requantize(part) << i * out_bits for i, part in enumerate(parts))

    columns = args["n_cols"]
    sums = [0] * (2 * columns)
    for row in range(args["n_rows"]):
        alpha = [wrap(code_of(args[name]), data_bits) for name in ("al_re", "al_im")]
        if args["op"] == SCALAR_MULT and not args["al_direct"]:
            alpha = element_in(*divmod(args["al_addr"] + row * args["al_stride"], lanes))
        for first in range(0, columns, lanes):
            parts = [part for column in range(first, min(first + lanes, columns)) for part in term(row, column, alpha)]
            if args["reduce"]:
                for i, part in enumerate(parts):
                    sums[2 * first + i] += part
            else:
                store(row, first, parts)
    if args["reduce"]:
        for first in range(0, columns, lanes):
            store(0, first, sums[2 * first : 2 * (first + lanes)])


def code_of(value):
    """Words, and arguments of more than 64 bits, are "0x..." strings."""
    return int(value, 16) if isinstance(value, str) else value


def main(path):
    with open(path, encoding="utf-8-sig") as file:
        vectors = json.load(file)
    if (vectors["format"], vectors["version"], vectors["kernel"]) != ("hlscosim-vectors", 1, "vmac"):
        sys.exit(f"{path} holds no vmac vectors of version 1")

    # A case with a fault is an illegal call, and has no memory afterwards.
    legal = [case for case in vectors["cases"] if "fault" not in case]
    if not legal:
        sys.exit(f"{path} holds no legal call")
    for case in legal:
        mem = [code_of(word) for word in case["memory"]["mem"]["before"]]
        vmac(vectors["config"], case["args"], mem)
        if mem != [code_of(word) for word in case["memory"]["mem"]["after"]]:
            sys.exit(f"FAIL: case {case['name']!r} with {case['args']}")
    print(f"PASS: Python agrees with {len(legal)} calls in every bit")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
