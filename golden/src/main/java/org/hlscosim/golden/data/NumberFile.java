package org.hlscosim.golden.data;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;

/** The finite numbers of a CSV, text or {@code .npy} file, row by row. */
public final class NumberFile {
    static final int MAX_BYTES = 1 << 28;

    private final List<Integer> shape;
    private final double[] values;
    private final boolean complex;

    NumberFile(List<Integer> shape, double[] values, boolean complex) {
        this.shape = List.copyOf(shape);
        this.values = values;
        this.complex = complex;
    }

    /**
     * Reads a file, whatever its name ends in.
     *
     * @throws BadInputException naming the line or the element that is no finite number, or is ambiguous
     */
    public static NumberFile read(Path path) {
        try (InputStream in = Files.newInputStream(path)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new BadInputException("it is above the limit of 256 MiB for a data file");
            }
            String start = new String(bytes, 0, Math.min(bytes.length, 16), StandardCharsets.ISO_8859_1);
            if (start.startsWith("PK\3\4") || start.matches("(?s)MATLAB \\d\\.\\d MAT.*")) {
                throw new BadInputException("it is a workbook, an .npz or a .mat; save one array as CSV, text or .npy");
            }
            NumberFile numbers = start.startsWith(NpyArray.MAGIC) ? NpyArray.read(bytes) : NumberTable.read(bytes);
            if (numbers.values.length == 0) {
                throw new BadInputException("it holds no numbers");
            }
            return numbers;
        } catch (IOException failure) {
            throw FileProblem.of("read", path, failure);
        } catch (BadInputException problem) {
            throw problem.at(path.toString());
        }
    }

    /** The rows and columns of a table, or the extents of a NumPy array. A complex number is one element. */
    public List<Integer> shape() {
        return shape;
    }

    /** The numbers in row-major order; not a copy. A complex element gives two, its real part first. */
    public double[] values() {
        return values;
    }

    public boolean isComplex() {
        return complex;
    }

    /** A whole number as a double, which must hold it: a rounded code would be another code. */
    static double exactly(BigInteger whole) {
        double value = whole.doubleValue();
        if (Double.isInfinite(value) || !new BigDecimal(value).toBigInteger().equals(whole)) {
            throw new BadInputException(
                    Names.quote(whole.toString()) + " needs more than the 53 bits that a data file's numbers may have");
        }
        return value;
    }
}
