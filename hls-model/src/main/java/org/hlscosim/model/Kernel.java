package org.hlscosim.model;

import java.util.List;
import java.util.Optional;
import org.hlscosim.model.config.Config;
import org.hlscosim.model.config.ConfigKey;
import org.hlscosim.model.real.RealModel;

/** A family of datapaths with one name. Those listed for {@link java.util.ServiceLoader} are the built-in ones. */
public interface Kernel {
    /** The name on the command line and in vector files. */
    String name();

    /** One line for {@code describe}. */
    String summary();

    /** Its widths and modes. The defaults must make a legal configuration. */
    List<ConfigKey<?>> keys();

    /**
     * The member of the family that {@code config} chooses.
     *
     * @throws org.hlscosim.model.input.BadInputException naming the rule, if the values do not go together
     */
    Design design(Config config);

    /** What it computes, as arithmetic on real numbers. Without it, the kernel cannot be swept. */
    default Optional<RealModel> realModel() {
        return Optional.empty();
    }
}
