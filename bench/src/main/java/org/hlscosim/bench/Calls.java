package org.hlscosim.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.Value;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.run.Call;
import org.hlscosim.model.run.Case;

/** Sets up a golden's call outside the timed part. */
final class Calls {
    private Calls() {}

    /** A call whose copy of the memory is already made, as the other sides work in place too. Other arguments are 0. */
    static Call prepare(ConfiguredKernel kernel, Map<String, Integer> given, MemoryImage memory) {
        List<Value> values = new ArrayList<>();
        for (Port.Argument port : kernel.signature().arguments()) {
            values.add(Value.of(given.getOrDefault(port.name(), 0)));
        }
        Arguments arguments = new Arguments(kernel.signature().arguments(), values);
        List<Call> calls = new ArrayList<>();
        Call.run(calls::add, kernel.signature(), new Case("", arguments, List.of(memory), List.of(), false, null));
        return calls.get(0);
    }
}
