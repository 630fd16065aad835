package org.hlscosim.golden.data;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;

/** NumPy's {@code .npy} format, versions 1 to 3: a Python dictionary, then the elements. */
final class NpyArray {
    static final String MAGIC = "\u0093NUMPY";

    private static final Pattern TYPE = Pattern.compile("'descr':\\s*'([<>|=])(f[248]|[iu][1248]|b1|c8|c16)'");
    private static final Pattern SHAPE = Pattern.compile("'shape':\\s*\\(([\\d,\\s]{0,300})\\)");

    private NpyArray() {}

    static NumberFile read(byte[] bytes) {
        ByteBuffer data = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        String header = header(bytes, data);
        Matcher type = TYPE.matcher(header);
        Matcher extents = SHAPE.matcher(header);
        if (!type.find() || !extents.find()) {
            throw new BadInputException("expected an array of integers, floats or complex numbers, not "
                    + Names.quote(header.strip()) + "; save array.astype(float)");
        }
        char kind = type.group(2).charAt(0);
        int elementBytes = Integer.parseInt(type.group(2).substring(1));
        List<Integer> shape = shape(extents.group(1), elementBytes, data.remaining());
        data.order(type.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        boolean columnMajor = header.matches("(?s).*'fortran_order':\\s*True.*");
        int parts = kind == 'c' ? 2 : 1;
        int count = data.remaining() / elementBytes;
        double[] values = new double[count * parts];
        for (int stored = 0; stored < count; stored++) {
            int element = columnMajor ? rowMajorPlace(stored, shape) : stored;
            for (int part = 0; part < parts; part++) {
                double value = next(data, kind, elementBytes / parts);
                if (!Double.isFinite(value)) {
                    throw new BadInputException("element " + element + " is " + value + "; data must be finite");
                }
                values[element * parts + part] = value;
            }
        }
        return new NumberFile(shape, values, parts == 2);
    }

    private static String header(byte[] bytes, ByteBuffer data) {
        if (data.limit() >= 12) {
            boolean first = data.get(MAGIC.length()) == 1;
            int start = first ? 10 : 12;
            int length = first ? data.getChar(8) : data.getInt(8);
            if (length >= 0 && length <= data.limit() - start) {
                data.position(start + length);
                return new String(bytes, start, length, StandardCharsets.ISO_8859_1);
            }
        }
        throw new BadInputException("the .npy header is cut short");
    }

    private static List<Integer> shape(String text, int elementBytes, int dataBytes) {
        List<BigInteger> extents = Pattern.compile("\\d+")
                .matcher(text)
                .results()
                .map(digits -> new BigInteger(digits.group()))
                .toList();
        BigInteger needed = extents.stream().reduce(BigInteger.valueOf(elementBytes), BigInteger::multiply);
        if (!needed.equals(BigInteger.valueOf(dataBytes))) {
            throw new BadInputException("the shape (" + Names.oneLine(text) + ") needs " + needed
                    + " bytes of data, but there are " + dataBytes);
        }
        return extents.stream().map(BigInteger::intValue).toList();
    }

    private static int rowMajorPlace(int columnMajorPlace, List<Integer> shape) {
        int rest = columnMajorPlace;
        int place = 0;
        for (int extent : shape) {
            place = place * extent + rest % extent;
            rest /= extent;
        }
        return place;
    }

    private static double next(ByteBuffer data, char kind, int bytes) {
        long bits = switch (bytes) {
            case 1 -> data.get();
            case 2 -> data.getShort();
            case 4 -> data.getInt();
            default -> data.getLong();
        };
        if (kind == 'f' || kind == 'c') {
            return bytes == 2
                    ? half((int) bits)
                    : bytes == 4 ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
        }
        if (bytes < Long.BYTES) {
            return (double) (kind == 'i' ? bits : bits & ((1L << (Byte.SIZE * bytes)) - 1));
        }
        return NumberFile.exactly(kind == 'i' ? BigInteger.valueOf(bits) : new BigInteger(Long.toUnsignedString(bits)));
    }

    private static double half(int bits) {
        int exponent = (bits >> 10) & 31;
        int fraction = bits & 1023;
        double size = exponent == 31
                ? (fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN)
                : Math.scalb((double) (exponent == 0 ? fraction : fraction + 1024), Math.max(exponent, 1) - 25);
        return bits < 0 ? -size : size;
    }
}
