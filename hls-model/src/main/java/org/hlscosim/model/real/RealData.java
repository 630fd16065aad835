package org.hlscosim.model.real;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.input.BadInputException;

/** The real-valued inputs of a call. Safe for several threads. */
public final class RealData {
    private static final int MAX_NUMBERS = 1 << 26;
    private static final int BYTES_REMEMBERED = 1 << 24;
    private static final int BYTES_AN_ENTRY = 1 << 9;

    private final Map<String, Long> arguments;
    private final Map<String, List<double[]>> matrices;
    private final Map<List<?>, Quantized> remembered = new ConcurrentHashMap<>();
    private final AtomicLong rememberedBytes = new AtomicLong();

    /** The inputs in a memory, which nothing may change, and how many of them were clipped. */
    public record Quantized(MemoryImage memory, long clipped) {}

    /** {@code matrices} has each input's numbers row by row: its real parts and, if it is complex, its imaginary ones. */
    public RealData(Map<String, Long> arguments, Map<String, List<double[]>> matrices) {
        this.arguments = arguments;
        this.matrices = matrices;
    }

    public Map<String, Long> arguments() {
        return arguments;
    }

    public Map<String, List<double[]>> matrices() {
        return matrices;
    }

    /** The memory that {@code fill} makes. Points with equal {@code layout}, which is all that it depends on, share one. */
    public Quantized quantized(List<?> layout, Function<InputCasts, MemoryImage> fill) {
        Quantized image = remembered.get(layout);
        if (image == null) {
            InputCasts casts = new InputCasts();
            image = new Quantized(fill.apply(casts), casts.clipped());
            if (rememberedBytes.addAndGet((long) image.memory.sizeInBytes() + BYTES_AN_ENTRY) > BYTES_REMEMBERED) {
                remembered.clear();
                rememberedBytes.set(image.memory.sizeInBytes());
            }
            remembered.put(layout, image);
        }
        return image;
    }

    /** Room for a matrix, unless it is above the limit. */
    public static double[] zeros(long rows, long columns) {
        if (rows > MAX_NUMBERS / columns) {
            throw new BadInputException(rows + " x " + columns + " numbers are above the limit of " + MAX_NUMBERS
                    + " for a matrix of a sweep");
        }
        return new double[(int) (rows * columns)];
    }

    public int integer(String argument) {
        return Math.toIntExact(Objects.requireNonNull(arguments.get(argument), argument));
    }

    public boolean flag(String argument) {
        return integer(argument) != 0;
    }

    /** The real parts of a matrix for 0, and its imaginary parts for 1. */
    public double[] part(String matrix, int part) {
        return Objects.requireNonNull(matrices.get(matrix), matrix).get(part);
    }
}
