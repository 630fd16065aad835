package org.hlscosim.cosim.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.hlscosim.fixedpoint.expression.Evaluation;
import org.hlscosim.fixedpoint.expression.ExpressionException;
import org.hlscosim.model.input.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Evaluate C++ expressions over ap_int and ap_fixed, as Vitis would.",
        footer = {
            "",
            "Prints the type, the bits and the exact value, between tabs, or 'error' and the reason.",
            "Exit status: 0, or 2 if an expression had an error.",
            "",
            "Examples:",
            "  hlscosim calc 'ap_fixed<8,3,AP_RND,AP_SAT>(1.26) * ap_uint<4>(3)'",
            "  hlscosim calc 'bits<ap_fixed<16,6>>(0xfe80)' 'ap_uint<16>(0xabcd).range(11,4)'"
        })
final class CalcCommand implements Callable<Integer> {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final Terminal terminal;
    private boolean refusedAny;

    @Parameters(paramLabel = "EXPR", description = "Expressions; with none, one a line from standard input.")
    private List<String> expressions = new ArrayList<>();

    CalcCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Spec
    void allowALeadingMinus(CommandSpec spec) {
        spec.parser().unmatchedOptionsArePositionalParams(true);
    }

    @Override
    public Integer call() {
        if (expressions.isEmpty()) {
            answerStandardInput();
        } else {
            expressions.forEach(this::answer);
        }
        return refusedAny ? ExitCode.BAD_INPUT : ExitCode.AGREED;
    }

    private void answerStandardInput() {
        BufferedReader in = new BufferedReader(new InputStreamReader(terminal.in(), StandardCharsets.UTF_8));
        try {
            // checkError flushes each answer, and ends the loop once nobody reads them.
            String line;
            while (!terminal.out().checkError() && (line = in.readLine()) != null) {
                String expression = line.startsWith(BYTE_ORDER_MARK) ? line.substring(1) : line;
                if (!expression.isBlank()) {
                    answer(expression);
                }
            }
        } catch (IOException failure) {
            throw new BadInputException("cannot read standard input: " + failure.getMessage());
        }
    }

    private void answer(String expression) {
        try {
            terminal.out().print(Evaluation.of(expression) + "\n");
        } catch (ExpressionException refusal) {
            refusedAny = true;
            terminal.out().print("error\t" + refusal.getMessage() + "\n");
        }
    }
}
