package org.hlscosim.cosim.timing;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.hlscosim.axi.PortOptions;
import org.hlscosim.axi.PortOptions.Limits;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;

/** Options of {@code #pragma HLS interface m_axi}, by their names there, and the port's width. */
public record AdapterSettings(Map<String, String> settings) implements UnaryOperator<PortOptions> {
    private static final List<String> KEYS = List.of(
            "max_read_burst_length",
            "max_write_burst_length",
            "num_read_outstanding",
            "num_write_outstanding",
            "latency",
            "port_bits");

    public AdapterSettings {
        settings.forEach((key, value) -> {
            if (!KEYS.contains(key)) {
                throw Names.unknown("--m-axi option", key, KEYS);
            }
            if (!value.matches("\\d{1,6}")) {
                throw new BadInputException("--m-axi " + key + "=" + Names.quote(value) + ": must be in 0..999999");
            }
        });
    }

    @Override
    public PortOptions apply(PortOptions port) {
        try {
            return port.withLimits(limits("read", port.read()), limits("write", port.write()))
                    .withLatency(valueOf("latency", port.latency()))
                    .withPortBits(valueOf("port_bits", port.portBits()));
        } catch (IllegalArgumentException illegal) {
            throw new BadInputException("--m-axi: " + illegal.getMessage(), illegal);
        }
    }

    private Limits limits(String direction, Limits defaults) {
        return new Limits(
                valueOf("max_" + direction + "_burst_length", defaults.burstBeats()),
                valueOf("num_" + direction + "_outstanding", defaults.outstanding()));
    }

    private int valueOf(String key, int otherwise) {
        String text = settings.get(key);
        return text == null ? otherwise : Integer.parseInt(text);
    }
}
