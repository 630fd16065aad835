package org.hlscosim.model;

import java.util.Map;
import org.hlscosim.model.config.Config;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.Signature;

/** A kernel, a legal configuration of it, and the design that they make. */
public record ConfiguredKernel(Kernel kernel, Config config, Design design) {
    /**
     * Configures a kernel by {@code settings}, as given by {@code -D}.
     *
     * @throws BadInputException for an unknown key or an illegal configuration
     */
    public static ConfiguredKernel of(Kernel kernel, Map<String, String> settings) {
        try {
            Config config = Config.of(kernel.keys(), settings);
            return new ConfiguredKernel(kernel, config, kernel.design(config));
        } catch (BadInputException problem) {
            throw problem.at(kernel.name());
        }
    }

    public String name() {
        return kernel.name();
    }

    public Signature signature() {
        return design.signature();
    }
}
