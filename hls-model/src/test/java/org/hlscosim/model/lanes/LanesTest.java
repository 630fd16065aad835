package org.hlscosim.model.lanes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.ByteBuffer;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import org.hlscosim.axi.BusTraffic;
import org.hlscosim.axi.Fault;
import org.hlscosim.axi.MAxiMaster;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.fixedpoint.ApArray;
import org.hlscosim.fixedpoint.Complex;
import org.hlscosim.fixedpoint.ComplexArray;
import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.fixedpoint.FixedArray;
import org.hlscosim.fixedpoint.FixedFormat;
import org.junit.jupiter.api.Test;

@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class LanesTest {
    private static final FixedFormat BYTE = FixedFormat.apFixed(8, 4);

    @Property(tries = 1500, seed = "1")
    void complexLanesMatchTheImageBitForBit(@ForAll long seed) {
        Random random = new Random(seed);
        FixedFormat format = format(random);
        int lanes = lanes(random);
        int wordBits = wordBits(random, 2 * format.width() * lanes);
        check(
                random,
                new ComplexLanes(format, wordBits, lanes),
                ComplexArray.zeros(format, 5),
                wordBits,
                format.width());
    }

    @Property(tries = 1500, seed = "2")
    void realLanesMatchTheImageBitForBit(@ForAll long seed) {
        Random random = new Random(seed);
        FixedFormat format = format(random);
        int container =
                random.nextBoolean() ? format.width() : Integer.highestOneBit(format.width()) << random.nextInt(1, 3);
        int lanes = lanes(random);
        int wordBits = wordBits(random, container * lanes);
        check(random, new Lanes(format, wordBits, lanes, container), FixedArray.zeros(format, 5), wordBits, container);
    }

    private static <A extends ApArray<A, E>, E> void check(
            Random random, ApLanes<A, E> layout, A array, int wordBits, int partBits) {
        FixedFormat format = layout.format();
        int lanes = layout.lanesPerWord();
        for (int use = 0; use < 2; use++) {
            int count = random.nextInt(200) == 0 ? random.nextInt(2040, 4200) : random.nextInt(20);
            int words = layout.wordsFor(count);
            byte[] noise = new byte[(2 * words + 3) * MemoryImage.bytesPerWord(wordBits)];
            random.nextBytes(noise);
            MemoryImage memory = MemoryImage.readFrom(ByteBuffer.wrap(noise), wordBits, 2 * words + 3);
            MemoryImage expected = memory.copy();
            expected.setWords(words + 2, words, new byte[noise.length]);
            MAxiMaster port = new MAxiMaster("mem", memory);

            layout.read(port, 1, count, array);
            layout.write(port, words + 2L, array);

            assertThat(array.length()).isEqualTo(count);
            assertThat(port.traffic()).isEqualTo(new BusTraffic(words, words));
            for (int i = 0; i < count; i++) {
                E element = array.get(i);
                Fixed[] parts =
                        element instanceof Complex z ? new Fixed[] {z.re(), z.im()} : new Fixed[] {(Fixed) element};
                for (int part = 0; part < parts.length; part++) {
                    int bit = (i % lanes * parts.length + part) * partBits;
                    assertThat(parts[part]).isEqualTo(format.fromBits(memory.wideBits(1 + i / lanes, bit, partBits)));
                    expected.setWideBits(words + 2 + i / lanes, bit, partBits, parts[part].raw());
                }
                assertThat(layout.readElement(port, (long) lanes + i)).isEqualTo(element);
            }
            assertThat(memory).isEqualTo(expected);
            assertThat(array.multiply(array)).isEqualTo(array.slice(0, count).multiply(array.castTo(format)));
        }
    }

    private static FixedFormat format(Random random) {
        int width = random.nextBoolean() ? 1 << random.nextInt(8) : random.nextInt(1, random.nextBoolean() ? 34 : 140);
        return random.nextInt(3) > 0 ? FixedFormat.apFixed(width, 1) : FixedFormat.apUfixed(width, 1);
    }

    private static int lanes(Random random) {
        return random.nextBoolean() ? 1 << random.nextInt(5) : random.nextInt(1, 8);
    }

    private static int wordBits(Random random, int used) {
        return random.nextBoolean() ? used : used + random.nextInt(used + 8);
    }

    @Test
    void turnsAlignedElementsIntoWords() {
        ComplexLanes lanes = new ComplexLanes(BYTE, 64, 4);
        assertThat(lanes.elemToWord("a_rs", -8)).isEqualTo(-2);
        assertThatExceptionOfType(Fault.class)
                .isThrownBy(() -> lanes.elemToWord("a_rs", -6))
                .withMessage("alignment: a_rs = -6 is not a multiple of the 4 lanes in a word");
    }

    @Test
    void faultsOutsideTheMemoryAndChangesNothing() {
        ComplexLanes lanes = new ComplexLanes(BYTE, 32, 2);
        MemoryImage memory = MemoryImage.of(32, 7);
        MAxiMaster port = new MAxiMaster("mem", memory);
        assertThatExceptionOfType(Fault.class)
                .isThrownBy(() -> lanes.readElement(port, -1))
                .withMessageContaining("read of word -1");
        assertThatExceptionOfType(Fault.class)
                .isThrownBy(() -> lanes.write(port, 0, ComplexArray.zeros(BYTE, 3)))
                .withMessageContaining("write of word 1");
        assertThat(memory).isEqualTo(MemoryImage.of(32, 7));
    }

    @Test
    void refusesLayoutsAndArraysThatDoNotFit() {
        MAxiMaster port = new MAxiMaster("mem", MemoryImage.zeros(32, 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new ComplexLanes(BYTE, 24, 2))
                .withMessage("2 lanes of 16 bits do not fit a word of 24");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Lanes(BYTE, 32, 2, 4))
                .withMessage("ap_fixed<8,4> does not fit a container of 4 bits");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Lanes(BYTE, 64, 2).readElement(port, 0))
                .withMessage("lanes in words of 64 bits cannot use a port of 32");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Lanes(BYTE, 32, 2).write(port, 0, FixedArray.zeros(FixedFormat.apInt(8), 1)))
                .withMessage("lanes of ap_fixed<8,4> cannot move an array of ap_int<8>");
    }
}
