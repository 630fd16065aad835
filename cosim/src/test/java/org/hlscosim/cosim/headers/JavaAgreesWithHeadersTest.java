package org.hlscosim.cosim.headers;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.Function;
import com.sun.jna.NativeLibrary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.hlscosim.fixedpoint.expression.Evaluation;
import org.hlscosim.fixedpoint.expression.ExpressionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Java library and the optimised headers, which share no code, give the same type and bits. */
class JavaAgreesWithHeadersTest {
    private static final int FAMILIES = Integer.getInteger("hlscosim.headers.families", 250);
    private static final int EXPRESSIONS_PER_FAMILY = 100;

    @Test
    void onRandomTypes(@TempDir Path folder) throws IOException {
        List<String> expressions = Stream.generate(
                        new RandomExpressions(Long.getLong("hlscosim.headers.seed", 1))::nextFamily)
                .limit(FAMILIES)
                .flatMap(family -> Stream.generate(family).limit(EXPRESSIONS_PER_FAMILY))
                .toList();
        List<String> codes = expressions.stream()
                .map(text -> CppExpression.of(text).code())
                .distinct()
                .toList();
        Toolchain toolchain = new Toolchain(folder, "g++ -std=c++14 -O2 -shared -fPIC");
        Path library = toolchain.build(toolchain.write(CppExpression.driverSource(codes)));

        try (NativeLibrary headers = NativeLibrary.getInstance(library.toString())) {
            Function evaluate = headers.getFunction("evaluate");
            for (String text : expressions) {
                Object[] request = {CppExpression.of(text).request(codes)};
                assertThat(evaluate.invokeString(request, false)).as(text).isEqualTo(inJava(text));
            }
        }
    }

    private static String inJava(String expression) {
        try {
            Evaluation result = Evaluation.of(expression);
            return result.type() + "\t" + result.bits();
        } catch (ExpressionException e) {
            assertThat(e).as(expression).hasMessageContaining("zero");
            return "error";
        }
    }
}
