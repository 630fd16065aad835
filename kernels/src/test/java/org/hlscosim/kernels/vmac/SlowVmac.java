package org.hlscosim.kernels.vmac;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.hlscosim.axi.BusTraffic;
import org.hlscosim.axi.Fault;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Outcome;

/** VMAC one word at a time on plain integers, sharing no arithmetic with the golden. It knows only bounds faults. */
final class SlowVmac {
    private final Map<String, Object> config;
    private final Arguments arguments;
    private final MemoryImage memory;
    private final int width;
    private final int fraction;
    private final int lanes;
    private long reads;
    private long writes;

    SlowVmac(Map<String, Object> config, Case given) {
        this.config = config;
        arguments = given.arguments();
        memory = given.memories().get(0).copy();
        width = key("DATA_BW");
        fraction = width - key("INT_BITS");
        lanes = key("MEM_BW") / (2 * width);
    }

    Outcome run() {
        int columns = (int) arguments.integer("n_cols");
        int words = (columns + lanes - 1) / lanes;
        long op = arguments.integer("op");
        boolean reduce = arguments.flag("reduce");
        boolean same = arguments.integer("a_addr") == arguments.integer("b_addr")
                && arguments.integer("a_rs") == arguments.integer("b_rs");
        BigInteger[] sums = new BigInteger[2 * columns];
        Arrays.fill(sums, BigInteger.ZERO);
        for (int row = 0; row < arguments.integer("n_rows"); row++) {
            BigInteger[] alpha = alpha(op, row);
            for (int t = 0; t < words; t++) {
                BigInteger a = read(index("a", row, t));
                BigInteger b = op == 0 || same ? a : read(index("b", row, t));
                for (int k = 0; k < lanes && t * lanes + k < columns; k++) {
                    BigInteger[] term = term(op, lane(a, k), op == 0 ? alpha : lane(b, k));
                    for (int part = 0; part < 2; part++) {
                        int at = 2 * (t * lanes + k) + part;
                        sums[at] = wrap(term[part].add(reduce ? sums[at] : BigInteger.ZERO), key("ACC_BW"));
                    }
                }
                if (!reduce) {
                    write(index("y", row, t), sums, t);
                }
            }
        }
        for (int t = 0; reduce && t < words; t++) {
            write(index("y", 0, t), sums, t);
        }
        return new Outcome.Completed(
                List.of(memory), List.of(), List.of(), Map.of("mem", new BusTraffic(reads, writes)));
    }

    private BigInteger[] alpha(long op, int row) {
        if (op != 0 || arguments.flag("al_direct")) {
            return new BigInteger[] {
                arguments.fixed("al_re").raw(), arguments.fixed("al_im").raw()
            };
        }
        long element = arguments.integer("al_addr") + row * arguments.integer("al_stride");
        return lane(read(Math.floorDiv(element, lanes)), Math.floorMod(element, lanes));
    }

    private BigInteger[] term(long op, BigInteger[] a, BigInteger[] b) {
        if (op == 2) {
            return new BigInteger[] {
                a[0].add(b[0]).shiftLeft(fraction), a[1].add(b[1]).shiftLeft(fraction)
            };
        }
        BigInteger im = op == 1 ? b[1].negate() : b[1];
        return new BigInteger[] {
            a[0].multiply(b[0]).subtract(a[1].multiply(im)), a[0].multiply(im).add(a[1].multiply(b[0]))
        };
    }

    private BigInteger[] lane(BigInteger word, int k) {
        return new BigInteger[] {
            wrap(word.shiftRight(2 * k * width), width), wrap(word.shiftRight((2 * k + 1) * width), width)
        };
    }

    private long index(String operand, int row, int t) {
        long word = arguments.integer(operand + "_addr") / lanes + row * arguments.integer(operand + "_rs") / lanes + t;
        return Math.floorMod(word, 1L << key("MEM_AWIDTH"));
    }

    private BigInteger read(long word) {
        reads++;
        return memory.word(inside(word));
    }

    private void write(long word, BigInteger[] sums, int t) {
        writes++;
        int bits = key("OUT_BW");
        memory.setWideBits(inside(word), 0, memory.wordBits(), BigInteger.ZERO);
        for (int part = 0; part < 2 * lanes && 2 * t * lanes + part < sums.length; part++) {
            BigInteger doubled = sums[2 * t * lanes + part].shiftLeft(1);
            BigInteger code = (config.get("Q_RND").equals(true) ? doubled.add(BigInteger.TWO.pow(fraction)) : doubled)
                    .shiftRight(fraction + 1);
            if (config.get("O_SAT").equals(true)) {
                BigInteger limit = BigInteger.TWO.pow(bits - 1);
                code = code.max(limit.negate()).min(limit.subtract(BigInteger.ONE));
            }
            memory.setWideBits((int) word, part * bits, bits, code);
        }
    }

    private int inside(long word) {
        if (word < 0 || word >= memory.words()) {
            throw new Fault(Fault.Kind.BOUNDS, "word " + word);
        }
        return (int) word;
    }

    private static BigInteger wrap(BigInteger value, int bits) {
        BigInteger half = BigInteger.TWO.pow(bits - 1);
        return value.add(half).mod(BigInteger.TWO.pow(bits)).subtract(half);
    }

    private int key(String name) {
        return (Integer) config.get(name);
    }
}
