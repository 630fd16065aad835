package org.hlscosim.cosim.subject;

import java.util.ArrayList;
import java.util.List;
import org.hlscosim.cosim.glue.TopPort;
import org.hlscosim.cosim.signature.CType;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.golden.typed.Retyped;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.Leaf;
import org.hlscosim.model.port.ScalarType;

/** Checks that a reference's parameters are the kernel's, apart from computing in float, double or a plain integer. */
final class ReferenceMatch {
    private ReferenceMatch() {}

    /** The reference's ports, standing in for the kernel's. */
    static List<TopPort> of(List<TopPort> kernel, List<TopPort> reference) {
        List<TopPort> matched = new ArrayList<>();
        for (int i = 0; i < Math.max(kernel.size(), reference.size()); i++) {
            if (i >= kernel.size() || i >= reference.size()) {
                TopPort extra = i < kernel.size() ? kernel.get(i) : reference.get(i);
                throw differ("only the " + (i < kernel.size() ? "kernel" : "reference") + " has " + label(extra));
            }
            TopPort ours = kernel.get(i);
            TopPort theirs = reference.get(i);
            if (!sameShape(ours, theirs) || !sameNumbers(ours, theirs)) {
                throw differ(label(ours) + " is " + ours.spelling() + " in the kernel, but the reference has "
                        + label(theirs) + ", " + theirs.spelling());
            }
            matched.add(theirs.standingIn(ours));
        }
        return matched;
    }

    /** Whether the reference computes in floating point where the kernel does not, or in more of it. */
    static boolean needsTolerance(List<TopPort> kernel, List<TopPort> reference) {
        for (int i = 0; i < kernel.size(); i++) {
            List<Leaf> ours = kernel.get(i).elements().wordType().leaves();
            List<Leaf> theirs = reference.get(i).elements().wordType().leaves();
            for (int leaf = 0; leaf < ours.size() && kernel.get(i).writable(); leaf++) {
                if (theirs.get(leaf).type().isFloat()
                        && !Retyped.sameBits(
                                ours.get(leaf).type(), theirs.get(leaf).type())) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean sameShape(TopPort ours, TopPort theirs) {
        if (ours.isMemory() && theirs.isMemory()) {
            return ours.declaredCount() == 0
                    || theirs.declaredCount() == 0
                    || ours.declaredCount() == theirs.declaredCount();
        }
        return ours.sort() == theirs.sort() && ours.extents().equals(theirs.extents());
    }

    private static boolean sameNumbers(TopPort kernel, TopPort reference) {
        List<Leaf> ours = kernel.elements().wordType().leaves();
        List<Leaf> theirs = reference.elements().wordType().leaves();
        boolean same = ours.size() == theirs.size();
        for (int i = 0; same && i < ours.size(); i++) {
            ScalarType one = ours.get(i).type();
            ScalarType other = theirs.get(i).type();
            boolean plain = isPlain(reference.elements().cType())
                    && !isPlain(kernel.elements().cType());
            same = Retyped.sameBits(one, other) || other.isFloat() || (plain && holds(other.storage(), one));
        }
        return same;
    }

    private static boolean isPlain(CType type) {
        if (type instanceof CType.Struct struct) {
            return struct.members().stream().anyMatch(member -> isPlain(member.type()));
        }
        if (type instanceof CType.Array array) {
            return isPlain(array.element());
        }
        return type instanceof CType.Complex complex
                ? !complex.part().ap()
                : type instanceof CType.Scalar scalar && !scalar.ap();
    }

    private static boolean holds(FixedFormat wide, ScalarType narrow) {
        return !narrow.isFloat()
                && wide.integer()
                && narrow.storage().fractionBits() == 0
                && wide.minRaw().compareTo(narrow.min()) <= 0
                && wide.maxRaw().compareTo(narrow.max()) >= 0;
    }

    private static String label(TopPort port) {
        return port.sort() == TopPort.Sort.RETURNED ? "a returned value" : "argument " + port.name();
    }

    private static BadInputException differ(String how) {
        return new BadInputException(
                "the signatures differ: " + how + ". Give --reference a top with the kernel's arguments; "
                        + "it may use float or double for an ap type, and a plain integer for an ap_int that it holds");
    }
}
