package org.hlscosim.cosim.bridge;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.port.Value;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Outcome;
import org.hlscosim.model.stimulus.Bound;

/** A testbench's variables, matched by name to every port of a kernel. It turns them into cases and back. */
final class Binding {

    private final Signature signature;
    private final ByteBuffer layout;
    private final List<Variable> arguments;
    private final List<Variable> results;
    private final List<Variable> memories;
    private final List<Variable> streams;

    Binding(Signature signature, Request request) {
        this.signature = signature;
        layout = ByteBuffer.allocate(request.layout().remaining())
                .put(request.layout().duplicate())
                .flip();
        Map<String, Variable> byName = byName(signature, request.variables());
        arguments = match(signature.arguments(), byName, (port, variable) -> variable.requireSuits(port.type()));
        results = match(signature.results(), byName, (port, variable) -> variable.requireSuits(port.type()));
        memories = match(signature.memories(), byName, (port, variable) -> variable.requireWordBits(port.wordBits()));
        streams = match(signature.streams(), byName, (port, variable) -> variable.requireWordBits(port.wordBits()));
    }

    boolean serves(Request request) {
        return layout.equals(request.layout());
    }

    /** The call that the variables hold before a kernel runs. */
    Case readCase(Request request, String name, boolean continues) {
        List<Value> values = new ArrayList<>(arguments.size());
        for (int i = 0; i < arguments.size(); i++) {
            values.add(argument(request, i));
        }
        return new Case(
                name,
                new Arguments(signature.arguments(), values),
                images(request, memories),
                images(request, streams),
                continues,
                null);
    }

    /** What a kernel has left in the variables, after it was {@code given} a case. */
    Outcome.Completed readOutcome(Request request, Case given) {
        List<MemoryImage> after = images(request, memories);
        for (int i = 0; i < after.size(); i++) {
            if (after.get(i).words() != given.memories().get(i).words()) {
                throw new BadInputException(
                        memories.get(i).name() + " had " + given.memories().get(i) + " before the kernel ran, and has "
                                + after.get(i) + " now; keep its size");
            }
        }
        List<BigInteger> patterns = new ArrayList<>(results.size());
        for (int i = 0; i < results.size(); i++) {
            BigInteger read = request.scalar(results.get(i));
            ScalarType type = signature.results().get(i).type();
            Fixed held = type.storage().fromBits(read);
            // Cutting it to fit could turn a wrong result into the right one.
            if (results.get(i).isNumberFor(type) && !held.raw().equals(read)) {
                throw new BadInputException(
                        results.get(i).name() + " = " + read + " does not fit its port, which is " + type.storage());
            }
            patterns.add(held.bits());
        }
        return new Outcome.Completed(after, images(request, streams), patterns, Map.of());
    }

    /** The arguments that are bound to constants, each as a range of one value. */
    Map<String, Bound> pinned(Request request) {
        Map<String, Bound> bounds = new HashMap<>();
        for (int i = 0; i < arguments.size(); i++) {
            if (arguments.get(i).constant()) {
                Port.Argument port = signature.arguments().get(i);
                BigInteger code = port.type().codeOf(argument(request, i));
                if (code == null) {
                    throw new BadInputException(port.name() + " = " + argument(request, i) + " is outside its range, "
                            + port.type().range());
                }
                bounds.put(port.name(), new Bound(port.type(), code, code));
            }
        }
        return bounds;
    }

    void writeCase(Case drawn, Reply reply) {
        for (int i = 0; i < arguments.size(); i++) {
            Variable variable = arguments.get(i);
            if (!variable.constant()) {
                reply.set(
                        variable,
                        variable.wordOf(
                                drawn.arguments().code(i),
                                signature.arguments().get(i).type()));
            }
        }
        for (int i = 0; i < memories.size(); i++) {
            reply.set(memories.get(i), drawn.memories().get(i));
        }
        for (int i = 0; i < streams.size(); i++) {
            reply.set(streams.get(i), drawn.streams().get(i));
        }
    }

    void writeOutcome(Case given, Outcome.Completed outcome, Reply reply) {
        for (int i = 0; i < results.size(); i++) {
            ScalarType type = signature.results().get(i).type();
            BigInteger code = type.storage().fromBits(outcome.results().get(i)).raw();
            reply.set(results.get(i), results.get(i).wordOf(code, type));
        }
        writeChanged(memories, given.memories(), outcome.memories(), reply);
        writeChanged(streams, given.streams(), outcome.streams(), reply);
    }

    private Value argument(Request request, int position) {
        Variable variable = arguments.get(position);
        return variable.valueOf(
                request.scalar(variable), signature.arguments().get(position).type());
    }

    private static void writeChanged(
            List<Variable> variables, List<MemoryImage> before, List<MemoryImage> after, Reply reply) {
        for (int i = 0; i < variables.size(); i++) {
            if (!after.get(i).equals(before.get(i))) {
                reply.set(variables.get(i), after.get(i));
            }
        }
    }

    private static List<MemoryImage> images(Request request, List<Variable> variables) {
        List<MemoryImage> images = new ArrayList<>(variables.size());
        for (Variable variable : variables) {
            images.add(request.image(variable));
        }
        return images;
    }

    private static Map<String, Variable> byName(Signature signature, List<Variable> variables) {
        Set<String> ports = new LinkedHashSet<>();
        signature.ports().forEach(port -> ports.add(port.name()));
        Map<String, Variable> byName = new HashMap<>();
        for (Variable variable : variables) {
            if (!ports.contains(variable.name())) {
                throw Names.unknown("port", variable.name(), ports);
            }
            if (byName.put(variable.name(), variable) != null) {
                throw new BadInputException(variable.name() + " is bound twice");
            }
        }
        ports.removeAll(byName.keySet());
        if (!ports.isEmpty()) {
            throw new BadInputException(
                    "bind a variable or a constant to every port; missing: " + String.join(", ", ports));
        }
        return byName;
    }

    private static <P extends Port> List<Variable> match(
            List<P> ports, Map<String, Variable> byName, BiConsumer<P, Variable> requireSuits) {
        List<Variable> variables = new ArrayList<>();
        for (P port : ports) {
            Variable variable = Objects.requireNonNull(byName.get(port.name()));
            requireSuits.accept(port, variable);
            variables.add(variable);
        }
        return variables;
    }
}
