import static org.hlscosim.cosim.junit.KernelAssertions.assertAgrees;
import static org.hlscosim.cosim.junit.KernelAssertions.assertReplays;

import java.net.URISyntaxException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Put this in src/test/java and vmac-vectors.json in src/test/resources; see docs/junit.md. */
class VmacTest {

    @Test
    void theCppAgreesWithTheGolden() {
        // For C++ of your own, add "--source", "hls/my_vmac.cpp".
        assertAgrees("vmac", "--cases", "200");
    }

    @Test
    void theRecordedVectorsStillHold() throws URISyntaxException {
        assertReplays(Path.of(VmacTest.class.getResource("/vmac-vectors.json").toURI()));
    }
}
