package org.hlscosim.axi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class MemoryImageTest {
    @Property(seed = "1", tries = 300)
    void fieldsBehaveAsOnPlainIntegers(@ForAll @IntRange(min = 1, max = 300) int wordBits, @ForAll long seed) {
        Random random = new Random(seed);
        MemoryImage image = MemoryImage.zeros(wordBits, 3);
        BigInteger[] words = {BigInteger.ZERO, BigInteger.ZERO, BigInteger.ZERO};
        for (int step = 0; step < 20; step++) {
            int word = random.nextInt(3);
            int low = random.nextInt(wordBits);
            int width = 1 + random.nextInt(wordBits - low);
            BigInteger value = new BigInteger(width + 8, random).negate();
            BigInteger mask = BigInteger.TWO.pow(width).subtract(BigInteger.ONE);
            image.setWideBits(word, low, width, value);
            words[word] =
                    words[word].andNot(mask.shiftLeft(low)).or(value.and(mask).shiftLeft(low));

            assertThat(new BigInteger[] {image.word(0), image.word(1), image.word(2)})
                    .isEqualTo(words);
            assertThat(image.wideBits(word, low, width)).isEqualTo(value.and(mask));
            assertThat(image.bits(word, low, Math.min(64, width)))
                    .isEqualTo(value.and(mask).longValue());
        }
    }

    @Test
    void wordsArePaddedToAPowerOfTwoWithZeros() {
        byte[] ones = new byte[8];
        Arrays.fill(ones, (byte) -1);
        MemoryImage image = MemoryImage.readFrom(ByteBuffer.wrap(ones), 20, 2);
        assertThat(image).isEqualTo(MemoryImage.of(20, 0xfffff, 0xfffff));
        assertThat(image.bytes().getInt(4)).isEqualTo(0xfffff);
        assertThat(Arrays.stream(new int[] {1, 8, 9, 48, 64, 65, 1024}).map(MemoryImage::bytesPerWord))
                .containsExactly(1, 1, 2, 8, 8, 16, 128);
    }

    @Test
    void findsEachDifferingWord() {
        MemoryImage left = MemoryImage.of(96, 1, 2, 3, 4);
        MemoryImage right = left.copy();
        right.setBits(2, 95, 1, 1);
        assertThat(left.firstDifference(right, 0)).isEqualTo(2);
        assertThat(left.firstDifference(right, 3)).isEqualTo(-1);
    }

    @Test
    void refusesAnImagePastTheLimit() {
        assertThatThrownBy(() -> MemoryImage.zeros(64, (1L << 27) + 1)).hasMessageContaining("1 GiB");
    }
}
