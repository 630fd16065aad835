package org.hlscosim.cosim.export;

import java.io.IOException;
import org.hlscosim.golden.vectors.GoldenVectors;

/** Cases with their outcomes, which can be gone through once. */
@FunctionalInterface
public interface VectorSupply {

    void giveTo(GoldenVectors.Sink sink) throws IOException;
}
