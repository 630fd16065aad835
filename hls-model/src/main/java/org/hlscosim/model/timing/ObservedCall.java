package org.hlscosim.model.timing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hlscosim.axi.BusTraffic;
import org.hlscosim.axi.MAxiMaster;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.run.Call;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Golden;
import org.hlscosim.model.run.Outcome;

/** A legal call, with all that its golden asked of each memory. */
public final class ObservedCall {
    record Memory(Port.Memory port, RequestLog requests, BusTraffic words) {}

    private final Arguments arguments;
    private final List<Memory> memories = new ArrayList<>();
    private final Outcome outcome;

    private ObservedCall(Golden golden, Signature signature, Case given) {
        arguments = given.arguments();
        outcome = Call.run(call -> observe(golden, signature, call), signature, given);
    }

    /**
     * Runs the golden.
     *
     * @throws BadInputException if it refuses the call
     */
    public static ObservedCall of(Golden golden, Signature signature, Case given) {
        ObservedCall call = new ObservedCall(golden, signature, given);
        if (call.outcome instanceof Outcome.Refused refused) {
            throw new BadInputException("the call is illegal: " + refused.fault());
        }
        return call;
    }

    /** Runs the golden, and gives nothing if it refuses the call. */
    public static Optional<ObservedCall> ifLegal(Golden golden, Signature signature, Case given) {
        return Optional.of(new ObservedCall(golden, signature, given))
                .filter(call -> call.outcome instanceof Outcome.Completed);
    }

    private void observe(Golden golden, Signature signature, Call call) {
        List<RequestLog> logs = new ArrayList<>();
        for (Port.Memory port : signature.memories()) {
            MAxiMaster bus = call.bus(port.name());
            RequestLog log = new RequestLog(port.name(), bus.wordBytes());
            bus.listenToRequests(log::append);
            logs.add(log);
        }
        golden.reset();
        golden.run(call);
        for (int i = 0; i < logs.size(); i++) {
            Port.Memory port = signature.memories().get(i);
            memories.add(new Memory(port, logs.get(i), call.bus(port.name()).traffic()));
        }
    }

    public Arguments arguments() {
        return arguments;
    }

    public boolean usesBus() {
        return memories.stream().anyMatch(memory -> !memory.requests().isEmpty());
    }

    List<Memory> memories() {
        return memories;
    }
}
