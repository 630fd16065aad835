package org.hlscosim.model.real;

import java.util.List;
import java.util.Map;
import org.hlscosim.model.config.Config;
import org.hlscosim.model.port.ScalarType;

/** What a kernel computes, whatever its widths. Several threads use it at once. */
public interface RealModel {
    /** An argument that chooses the computation or its shape. The rest, such as addresses, follow from these. */
    record Choice(String name, ScalarType type, long byDefault) {}

    /**
     * A matrix of input data.
     *
     * @param rows the argument that counts its rows, or {@link #ONE}; {@code columns} is alike
     */
    record Matrix(String name, String rows, String columns, boolean complex) {
        public static final String ONE = "";
    }

    List<Choice> choices();

    /** The inputs of a call, given the code of each choice. */
    List<Matrix> inputs(Map<String, Long> arguments);

    /** The results with nothing quantized, in the order of {@link Trial#results}. */
    double[] exact(RealData data);

    /**
     * The call that gives this data to one configuration.
     *
     * @throws org.hlscosim.model.input.BadInputException naming the rule, if the configuration is illegal
     */
    Trial trial(Config config, RealData data, OverflowListener overflows);
}
