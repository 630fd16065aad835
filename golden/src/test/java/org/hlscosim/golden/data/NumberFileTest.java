package org.hlscosim.golden.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.hlscosim.model.input.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberFileTest {
    @TempDir
    Path folder;

    private NumberFile read(byte[] bytes) throws IOException {
        return NumberFile.read(Files.write(folder.resolve("data"), bytes));
    }

    private NumberFile read(String text) throws IOException {
        return read(text.getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.5,-1.25,3\n4,0.001,-6\n",
                "\ufeff0.5,-1.25,3\r\n\r\n4,1E-03,-6\r\n,,\r\n",
                "Taps, second try\n\na,b,c\n\"0.5\", -1.25 ,3,\n4,.001,\u22126,",
                "sep=;\n0,5;-1,25;3\n4;0,001;-6\n",
                "0.5\t-1.25\t3\r4\t0.001\t-6\r",
                "   5.0000000e-01  -1.2500000e+00   3.0000000e+00\n   4.0000000e+00   1.0000000e-03  -6.0000000e+00\n",
                "# saved, by NumPy; 2 rows; 3 columns\n5.000000000000000000e-01 -1.25 3\n4 1e-3 -6\n"
            })
    void readsTablesAsToolsSaveThem(String text) throws IOException {
        NumberFile numbers = read(text);
        assertThat(numbers.shape()).containsExactly(2, 3);
        assertThat(numbers.values()).containsExactly(0.5, -1.25, 3, 4, 0.001, -6);
    }

    @Test
    void readsExcelsUnicodeText() throws IOException {
        assertThat(read("\ufeff1\t2.5\r\n".getBytes(StandardCharsets.UTF_16LE)).values())
                .containsExactly(1, 2.5);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1+2i,-0.5-0.25i,3,4i",
                " (1.0e+00+2.0e+00j)  (-5e-01-2.5e-01j)  (3+0j)  4j",
                "1 + 2i,-0.5 - 0.25i,3,0+4i"
            })
    void readsComplexNumbers(String text) throws IOException {
        NumberFile numbers = read(text);
        assertThat(numbers.isComplex()).isTrue();
        assertThat(numbers.shape()).containsExactly(1, 4);
        assertThat(numbers.values()).containsExactly(1, 2, -0.5, -0.25, 3, 0, 0, 4);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,2~3,NaN | line 2, column 2: \"NaN\" is not a finite number",
                "nan~1 | line 1, column 1: \"nan\"",
                "'#DIV/0!~1' | line 1, column 1",
                "0.5x~1 | line 1, column 1: \"0.5x\"",
                "about 0.5~1 | line 1, column 1",
                "x~1~\"\"~2 | line 3, column 1: \"\" is empty",
                "0,1~0.5,2 | could be column names",
                "1,-Inf | line 1, column 2",
                "1e999 | too large",
                "1,,3 | line 1, column 2: \"\" is empty",
                "1,2,3~~4,5 | line 3 has 2 numbers, but line 1 has 3",
                "1,234;5 | decimal comma or a thousands separator",
                "1,5;2.5 | one decimal mark",
                "0,5~1,05 | line 1, column 1: \"0\" could be the first of two columns",
                "9007199254740993 | more than the 53 bits",
                "a,b | holds no numbers"
            })
    void namesWhatItCannotRead(String text, String message) {
        assertThatThrownBy(() -> read(text.replace('~', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    private static byte[] npy(String type, boolean fortran, String shape, String hex) {
        byte[] header = ("{'descr': '" + type + "', 'fortran_order': " + (fortran ? "True" : "False") + ", 'shape': ("
                        + shape + "), }\n")
                .getBytes(StandardCharsets.ISO_8859_1);
        byte[] data = HexFormat.of().parseHex(hex);
        return ByteBuffer.allocate(10 + header.length + data.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put((NpyArray.MAGIC + "\1\0").getBytes(StandardCharsets.ISO_8859_1))
                .putShort((short) header.length)
                .put(header)
                .put(data)
                .array();
    }

    @Test
    void readsNumPyArraysOfAnyOrderAndType() throws IOException {
        NumberFile columnMajor = read(npy("|i1", true, "2, 3", "0104020503fa"));
        assertThat(columnMajor.shape()).containsExactly(2, 3);
        assertThat(columnMajor.values()).containsExactly(1, 2, 3, 4, 5, -6);
        assertThat(read(npy(">u2", false, "1,", "fffe")).values()).containsExactly(65534);
        assertThat(read(npy("<f2", false, "2,", "00be0100")).values()).containsExactly(-1.5, 0x1p-24);
        assertThat(read(npy(">c8", false, "", "3f800000c0000000")).values()).containsExactly(1, -2);
    }

    @Test
    void refusesBadNumPyArrays() {
        assertThatThrownBy(() -> read(npy(">f4", false, "2,", "000000007fc00000")))
                .hasMessageContaining("element 1 is NaN");
        assertThatThrownBy(() -> read(npy("<f8", false, "99999999999, 2", "00")))
                .hasMessageContaining("but there are 1");
        assertThatThrownBy(() -> read(npy("|O", false, "1,", "00"))).hasMessageContaining("astype(float)");
    }
}
