package org.hlscosim.model.stimulus;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.port.Value;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.run.Case;
import org.jspecify.annotations.Nullable;

/**
 * A case under construction. A stimulus proposes each argument and gets back the value that holds, which differs where
 * the user has pinned or bounded it; it then lays out the rest around that value.
 */
public final class Draft {
    private final Signature signature;
    private final Map<String, Bound> bounds;
    private final long seed;
    private final long index;
    private final Dice dice;
    private final @Nullable Value[] values;
    private final @Nullable MemoryImage[] memories;
    private final @Nullable MemoryImage[] streams;
    private final StringBuilder name = new StringBuilder();

    public Draft(Signature signature, Map<String, Bound> bounds, long seed, long index) {
        this.signature = signature;
        this.bounds = bounds;
        this.seed = seed;
        this.index = index;
        dice = new Dice(seed, index);
        values = new Value[signature.arguments().size()];
        memories = new MemoryImage[signature.memories().size()];
        streams = new MemoryImage[signature.streams().size()];
    }

    /** The case's position in the run, from 0. Early cases should be small, so that a first failure is easy to read. */
    public long index() {
        return index;
    }

    public Dice dice() {
        return dice;
    }

    /** Dice that roll alike for every case that gives the same {@code group}, for choices that cases share. */
    public Dice sharedDice(long group) {
        return new Dice(seed, ~group);
    }

    /** Adds to the case's name a word on what it aims at. */
    public void aimAt(String aim) {
        name.append(name.isEmpty() ? "" : "/").append(aim);
    }

    /** Whether the user has pinned or bounded an argument. */
    public boolean isBounded(String argument) {
        return bounds.containsKey(argument);
    }

    public boolean flag(String argument, boolean wanted) {
        return integer(argument, wanted ? 1 : 0) != 0;
    }

    public long integer(String argument, long wanted) {
        return multiple(argument, wanted, 1);
    }

    /** An integer that, if it must be drawn from the user's range, is a multiple of {@code step} where one fits. */
    public long multiple(String argument, long wanted, long step) {
        return settle(argument, BigInteger.valueOf(wanted), step).longValue();
    }

    /** An argument of any type, by its code; bits beyond its storage are dropped. */
    public BigInteger code(String argument, Code wanted) {
        return code(argument, wanted.exact());
    }

    /** An argument of any type, by its code or its bits. */
    public BigInteger code(String argument, BigInteger wanted) {
        ScalarType type = signature.arguments().named(argument).type();
        return settle(argument, type.storage().fromBits(wanted).raw(), 1);
    }

    /** Gives a memory its size. It is full of random bits, so that a wrong address or a stray write shows. */
    public MemoryImage memory(String port, long words) {
        int position = signature.memories().positionOf(port);
        MemoryImage image = noise(port, signature.memories().get(position).wordBits(), words);
        memories[position] = image;
        return image;
    }

    /** Puts random words into a stream. One that is not named starts empty. */
    public MemoryImage stream(String port, long words) {
        int position = signature.streams().positionOf(port);
        MemoryImage image = noise(port, signature.streams().get(position).wordBits(), words);
        streams[position] = image;
        return image;
    }

    /** The finished case. Arguments that nobody chose are drawn from their types. */
    public Case toCase() {
        return toCase(false);
    }

    /** The finished case, which may keep the statics of the one before. */
    public Case toCase(boolean continues) {
        List<Value> arguments = new ArrayList<>(values.length);
        for (int i = 0; i < values.length; i++) {
            Value chosen = values[i];
            arguments.add(chosen == null ? drawFromType(signature.arguments().get(i)) : chosen);
        }
        List<MemoryImage> memoryImages = new ArrayList<>(memories.length);
        for (int i = 0; i < memories.length; i++) {
            MemoryImage image = memories[i];
            if (image == null) {
                throw new BadInputException("memory "
                        + signature.memories().get(i).name() + " has no size: the kernel's stimulus must give it one");
            }
            memoryImages.add(image);
        }
        List<MemoryImage> streamImages = new ArrayList<>(streams.length);
        for (int i = 0; i < streams.length; i++) {
            MemoryImage image = streams[i];
            streamImages.add(
                    image == null ? MemoryImage.zeros(signature.streams().get(i).wordBits(), 0) : image);
        }
        return new Case(
                name.isEmpty() ? "random" : name.toString(),
                new Arguments(signature.arguments(), arguments),
                memoryImages,
                streamImages,
                continues,
                null);
    }

    private Value drawFromType(Port.Argument port) {
        ScalarType type = port.type();
        BigInteger code = type.storage()
                .fromBits(Codes.anyFor(type.storage(), dice).draw(dice).exact())
                .raw();
        if (!type.names().isEmpty() || code.compareTo(type.min()) < 0 || code.compareTo(type.max()) > 0) {
            code = dice.between(type.min(), type.max());
        }
        return type.valueOf(settle(port.name(), code, 1));
    }

    private BigInteger settle(String argument, BigInteger wanted, long step) {
        int position = signature.arguments().positionOf(argument);
        Bound bound = bounds.get(argument);
        BigInteger code = bound == null ? wanted : bound.confine(wanted, step, dice);
        values[position] = signature.arguments().get(position).type().valueOf(code);
        return code;
    }

    private MemoryImage noise(String port, int wordBits, long words) {
        int wordBytes = MemoryImage.bytesPerWord(wordBits);
        if (words > MemoryImage.MAX_BYTES / wordBytes) {
            throw new BadInputException(port + ": these arguments need " + words + " words of " + wordBits
                    + " bits, above the limit of 1 GiB for a memory image");
        }
        ByteBuffer random =
                ByteBuffer.allocate((int) words * wordBytes + Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        while (random.remaining() >= Long.BYTES) {
            random.putLong(dice.bits());
        }
        return MemoryImage.readFrom(random.flip(), wordBits, (int) words);
    }
}
