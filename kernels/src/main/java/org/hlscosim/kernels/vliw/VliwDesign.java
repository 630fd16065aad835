package org.hlscosim.kernels.vliw;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.Design;
import org.hlscosim.model.ElementMap;
import org.hlscosim.model.Twin;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Golden;
import org.hlscosim.model.stimulus.Stimulus;

/** The ports of the encoder, and its parts. */
final class VliwDesign implements Design {
    static final String MEMORY = "mem";
    static final String INPUT = "in_addr";
    static final String OUTPUT = "out_addr";
    static final String COUNT = "n_bundles";

    private static final FixedFormat WORD = FixedFormat.apUint(Long.SIZE);
    private static final Signature SIGNATURE = Signature.of(
            new Port.Argument(INPUT, ScalarType.of(WORD), "word of the first record; a bundle has three"),
            new Port.Argument(OUTPUT, ScalarType.of(WORD), "word of the first encoded bundle"),
            new Port.Argument(COUNT, ScalarType.of(WORD), "bundles to encode"),
            new Port.Memory(MEMORY, Long.SIZE, "instruction records and encoded bundles"));

    @Override
    public Signature signature() {
        return SIGNATURE;
    }

    @Override
    public Golden newGolden() {
        return new VliwGolden();
    }

    @Override
    public Stimulus stimulus() {
        return new VliwStimulus();
    }

    @Override
    public Optional<ElementMap> elements() {
        return Optional.of(new ElementMap() {
            @Override
            public List<Field> fieldsIn(Case call, String port, int word) {
                return bundleIn(call, word);
            }

            @Override
            public boolean overwritesOperands(Case call) {
                long count = call.arguments().integer(COUNT);
                long distance =
                        call.arguments().integer(OUTPUT) - call.arguments().integer(INPUT);
                return distance > -count && distance < Slots.MAX_INSTRUCTIONS * count;
            }
        });
    }

    @Override
    public Optional<Twin> twin() {
        String call = "vliw_bundle(mem, in_addr.to_uint(), out_addr.to_uint(), n_bundles.to_uint());";
        return Optional.of(new Twin(VliwDesign.class, "vliw_bundle.cpp", call, Set.of()));
    }

    private static List<ElementMap.Field> bundleIn(Case call, int word) {
        long bundle = word - call.arguments().integer(OUTPUT);
        return bundle < 0 || bundle >= call.arguments().integer(COUNT)
                ? List.of()
                : List.of(
                        new ElementMap.Field("bundle[" + bundle + "]", 0, Long.SIZE, bits -> render(bits.longValue())));
    }

    /** The pipes and the bits follow the text, since two bundles can disassemble alike. */
    private static String render(long word) {
        StringJoiner pipes = new StringJoiner(" ", "", ", ").setEmptyValue("");
        Assembly.shownPipes(word).forEach(pipe -> pipes.add(pipe.name()));
        return Assembly.disassemble(word) + " (" + pipes + WORD.fromBits(word).toHex() + ")";
    }
}
