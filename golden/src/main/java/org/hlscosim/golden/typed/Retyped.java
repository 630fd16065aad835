package org.hlscosim.golden.typed;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hlscosim.axi.Fault;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.port.Leaf;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.port.Value;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;

/**
 * A reference as the expected side of a kernel. Its ports match the kernel's one for one, but it may compute in float,
 * double or wider types. A case on which its own assert fails is an illegal call.
 */
public final class Retyped implements Implementation {
    private final Implementation reference;
    private final Signature kernel;
    private final Signature other;
    private final List<TypedOutput> kernelOutputs;
    private final List<TypedOutput> otherOutputs;
    private final boolean sameBits;

    public Retyped(Implementation reference, Signature kernel, Signature other) {
        this.reference = reference;
        this.kernel = kernel;
        this.other = other;
        kernelOutputs = TypedOutput.allOf(kernel);
        otherOutputs = TypedOutput.allOf(other);
        boolean same = true;
        for (int i = 0; i < kernelOutputs.size(); i++) {
            same &= sameBits(kernelOutputs.get(i).type(), otherOutputs.get(i).type());
        }
        for (int i = 0; i < kernel.arguments().size(); i++) {
            same &= sameBits(
                    kernel.arguments().get(i).type(), other.arguments().get(i).type());
        }
        sameBits = same;
    }

    /** Whether each bit pattern has the same value in both types, whose leaves match one for one. */
    public static boolean sameBits(ScalarType left, ScalarType right) {
        for (int i = 0; i < left.leaves().size(); i++) {
            ScalarType one = left.leaves().get(i).type();
            ScalarType two = right.leaves().get(i).type();
            if (one.isFloat() != two.isFloat()
                    || one.bits() != two.bits()
                    || one.storage().signed() != two.storage().signed()
                    || one.storage().integerBits() != two.storage().integerBits()) {
                return false;
            }
        }
        return true;
    }

    @Override
    public String name() {
        return "reference";
    }

    @Override
    public Map<String, String> provenance() {
        return reference.provenance();
    }

    @Override
    public List<Outcome> run(List<Case> cases) {
        List<Case> given =
                sameBits ? cases : cases.stream().map(this::forReference).toList();
        List<Outcome> outcomes = new ArrayList<>();
        for (Outcome outcome : reference.run(given)) {
            int i = outcomes.size();
            if (outcome instanceof Outcome.Asserted asserted) {
                outcomes.add(new Outcome.Refused(Fault.Kind.ARGUMENT, "its assertion at " + asserted.message()));
            } else if (outcome instanceof Outcome.Completed completed && !sameBits) {
                outcomes.add(forKernel(cases.get(i), given.get(i), completed));
            } else {
                outcomes.add(outcome);
            }
        }
        return outcomes;
    }

    @Override
    public void close() {
        reference.close();
    }

    private Case forReference(Case call) {
        List<Value> values = new ArrayList<>();
        for (int i = 0; i < kernel.arguments().size(); i++) {
            ScalarType from = kernel.arguments().get(i).type();
            MemoryImage word = TypedOutput.word(from, call.arguments().code(i));
            values.add(new Value.Bits(
                    convert(word, from, other.arguments().get(i).type()).word(0)));
        }
        List<MemoryImage> images = new ArrayList<>();
        for (int i = 0; i < call.memories().size() + call.streams().size(); i++) {
            images.add(convert(
                    kernelOutputs.get(i).before(call),
                    kernelOutputs.get(i).type(),
                    otherOutputs.get(i).type()));
        }
        return new Case(
                call.name(),
                new Arguments(other.arguments(), values),
                images.subList(0, call.memories().size()),
                images.subList(call.memories().size(), images.size()),
                call.continues(),
                null);
    }

    private Outcome forKernel(Case call, Case given, Outcome.Completed outcome) {
        List<MemoryImage> images = new ArrayList<>();
        for (int i = 0; i < kernelOutputs.size(); i++) {
            TypedOutput ours = kernelOutputs.get(i);
            TypedOutput theirs = otherOutputs.get(i);
            MemoryImage after = theirs.after(outcome);
            // An input that a float cannot hold exactly would otherwise seem to have been written.
            images.add(
                    after.equals(theirs.before(given))
                            ? ours.before(call)
                            : convert(after, theirs.type(), ours.type()));
        }
        return TypedOutput.outcome(kernel, images, new Outcome.Unquantized(other, outcome));
    }

    private static MemoryImage convert(MemoryImage image, ScalarType from, ScalarType to) {
        MemoryImage converted = MemoryImage.zeros(to.bits(), image.words());
        List<Leaf> targets = to.leaves();
        for (int i = 0; i < targets.size(); i++) {
            Leaf source = from.leaves().get(i);
            Leaf target = targets.get(i);
            FixedFormat nearest = target.type().storage().nearest();
            for (int word = 0; word < image.words(); word++) {
                target.store(converted, word, nearestCode(source, image, word, target.type(), nearest));
            }
        }
        return converted;
    }

    private static BigInteger nearestCode(
            Leaf source, MemoryImage image, int word, ScalarType target, FixedFormat nearest) {
        if (target.isFloat()) {
            return target.floatBits(source.realIn(image, word));
        }
        if (!source.type().isFloat()) {
            return source.valueIn(image, word).castTo(nearest).raw();
        }
        double real = source.realIn(image, word);
        return Double.isNaN(real)
                ? BigInteger.ZERO
                : nearest.valueOf(Math.max(-Double.MAX_VALUE, Math.min(Double.MAX_VALUE, real)))
                        .raw();
    }
}
