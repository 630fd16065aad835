package org.hlscosim.cosim.systemc;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.fixedpoint.Overflow;
import org.hlscosim.fixedpoint.Quantization;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Casts agree with SystemC's sc_fix, an independent implementation, except as docs/ap-quirks.md lists. */
@Tag("external")
class SystemCConversionTest {
    private static final int COUNT = 40_000;
    private static final List<Integer> EDGE_WIDTHS = List.of(1, 2, 31, 32, 33, 63, 64, 65, 127, 128, 129, 200);

    private static final List<Conversion> conversions = new ArrayList<>();
    private static final List<Fixed> answers = new ArrayList<>();

    /** One assignment, and the line that asks SystemC for it. */
    private record Conversion(Fixed source, FixedFormat target, String request) {
        Fixed cast() {
            return source.castTo(target);
        }

        /** The source in the target's units, with no limit on its range. */
        BigInteger quantized(Quantization mode) {
            FixedFormat roomy = FixedFormat.apFixed(2000, 2000 - target.fractionBits());
            return source.castTo(roomy.withModes(mode, Overflow.AP_WRAP)).raw();
        }
    }

    @BeforeAll
    static void askSystemC(@TempDir Path folder) throws IOException, InterruptedException {
        Random random = new Random(1666);
        while (conversions.size() < COUNT) {
            conversions.add(conversion(random));
        }
        String source = System.getProperty("hlscosim.root") + "/cosim/src/test/cpp/systemc/convert.cpp";
        String program = folder.resolve("convert").toString();
        run(new ProcessBuilder("g++", "-Wall", "-Wextra", "-Werror", source, "-lsystemc", "-o", program), folder);
        Path requests = Files.write(
                folder.resolve("requests"),
                conversions.stream().map(Conversion::request).toList());
        List<String> patterns = run(new ProcessBuilder(program).redirectInput(requests.toFile()), folder);
        assertThat(patterns).hasSize(COUNT);
        for (int i = 0; i < COUNT; i++) {
            answers.add(conversions.get(i).target().fromBits("0b" + patterns.get(i)));
        }
    }

    @Test
    void agrees() {
        assertThat(disagreements(Conversion::cast).stream().limit(10)).isEmpty();
    }

    @Test
    void theKnownDifferencesAreRare() {
        int same = 0;
        for (int i = 0; i < COUNT; i++) {
            same += conversions.get(i).cast().equals(answers.get(i)) ? 1 : 0;
        }
        assertThat(same).isGreaterThan(COUNT * 95 / 100);
    }

    @Test
    void noticesAWrongTieRule() {
        assertThat(disagreements(conversion -> {
                    FixedFormat target = conversion.target();
                    return target.quantization() != Quantization.AP_RND_CONV
                            ? conversion.cast()
                            : conversion
                                    .source()
                                    .castTo(target.withModes(Quantization.AP_RND, target.overflow()))
                                    .reinterpretAs(target);
                }))
                .isNotEmpty();
    }

    private static List<String> disagreements(Function<Conversion, Fixed> subject) {
        List<String> wrong = new ArrayList<>();
        for (int i = 0; i < COUNT; i++) {
            Conversion conversion = conversions.get(i);
            Fixed ours = subject.apply(conversion);
            Fixed theirs = answers.get(i);
            if (!ours.equals(theirs)
                    && !systemCDiffers(conversion, ours, theirs)
                    && !amdDiffers(conversion, ours, theirs)) {
                wrong.add(conversion.source() + " gave " + ours + "; SystemC " + theirs.toHex());
            }
        }
        return wrong;
    }

    private static boolean systemCDiffers(Conversion conversion, Fixed ours, Fixed theirs) {
        FixedFormat target = conversion.target();
        BigInteger quantized = conversion.quantized(target.quantization());
        int top = target.width() - 1;
        boolean fillsWithZeros = !target.signed()
                && target.overflow() == Overflow.AP_WRAP
                && target.saturationBits() > 0
                && quantized.signum() < 0
                && theirs.equals(ours.withRange(top, top + 1 - target.saturationBits(), 0));
        boolean saturatesACopy = target.overflow() == Overflow.AP_SAT_SYM
                && conversion.source().equals(target.min())
                && theirs.raw().equals(target.maxRaw().negate());
        boolean losesACarry = theirs.isZero()
                && conversion.source().format().width() > 32
                && quantized.abs().bitCount() == 1
                && !quantized.equals(conversion.quantized(Quantization.AP_TRN_ZERO));
        return fillsWithZeros || saturatesACopy || losesACarry;
    }

    /** The two quirks of AMD's casts that the library follows. */
    private static boolean amdDiffers(Conversion conversion, Fixed ours, Fixed theirs) {
        FixedFormat target = conversion.target();
        int width = target.width();
        boolean wrapSmCarry = target.overflow() == Overflow.AP_WRAP_SM
                && target.saturationBits() == 0
                && conversion.quantized(Quantization.AP_TRN).testBit(width)
                        != conversion.quantized(target.quantization()).testBit(width)
                && theirs.bits().equals(ours.not().bits());
        boolean satSymOneBit = target.overflow() == Overflow.AP_SAT_SYM
                && target.signed()
                && width == 1
                && conversion.quantized(target.quantization()).signum() < 0
                && theirs.isZero();
        return wrapSmCarry || satSymOneBit;
    }

    private static Conversion conversion(Random random) {
        FixedFormat target = format(random, random.nextInt(-8, 40));
        FixedFormat format =
                random.nextInt(50) == 0 ? target : format(random, target.integerBits() + random.nextInt(-3, 5));
        Fixed source = format.fromBits(pattern(random, format.width()));
        if (random.nextInt(5) == 0) {
            double real = source.toDouble();
            return new Conversion(Fixed.of(real), target, describe(target) + " double " + Double.toHexString(real));
        }
        return new Conversion(
                source,
                target,
                describe(target) + " fixed " + describe(format) + " "
                        + source.bits().toString(2));
    }

    private static FixedFormat format(Random random, int integerBits) {
        int width = random.nextBoolean() ? random.nextInt(1, 12) : pick(random, EDGE_WIDTHS);
        Overflow overflow = pick(random, List.of(Overflow.values()));
        return new FixedFormat(
                false,
                overflow == Overflow.AP_WRAP_SM || random.nextBoolean(),
                width,
                integerBits,
                pick(random, List.of(Quantization.values())),
                overflow,
                random.nextBoolean() ? 0 : random.nextInt(Math.min(width, 4) + 1));
    }

    /** Random bits, or runs of ones and zeros, which make ties and long carries. */
    private static BigInteger pattern(Random random, int width) {
        BigInteger bits = random.nextBoolean() ? new BigInteger(width, random) : BigInteger.ZERO;
        for (int runs = random.nextInt(4); runs > 0; runs--) {
            bits = bits.xor(BigInteger.ONE.shiftLeft(random.nextInt(width + 1)).negate());
        }
        return bits;
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String describe(FixedFormat format) {
        return (format.signed() ? "1 " : "0 ") + format.width() + " " + format.integerBits() + " "
                + format.quantization() + " " + format.overflow() + " " + format.saturationBits();
    }

    private static List<String> run(ProcessBuilder command, Path folder) throws IOException, InterruptedException {
        Path output = folder.resolve("output");
        Path errors = folder.resolve("errors");
        command.environment().put("SYSTEMC_DISABLE_COPYRIGHT_MESSAGE", "1");
        Process process = command.redirectOutput(output.toFile())
                .redirectError(errors.toFile())
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES))
                    .as("%s ends", command.command())
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
        assertThat(process.exitValue()).as(Files.readString(errors)).isZero();
        return Files.readAllLines(output);
    }
}
