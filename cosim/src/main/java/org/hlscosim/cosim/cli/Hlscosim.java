package org.hlscosim.cosim.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.hlscosim.golden.batch.AtExit;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.model.input.BadInputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Dispatches to a command, and turns whatever goes wrong into a message and status 2. */
@Command(
        name = "hlscosim",
        description = "Checks HLS kernels bit for bit against golden models, with no Vitis install.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {"", "Start with: hlscosim verify vmac", "", ExitCode.HELP})
final class Hlscosim {
    private Hlscosim() {}

    private static Map<String, Supplier<Object>> commands(Terminal terminal) {
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("verify", () -> new VerifyCommand(terminal));
        commands.put("replay", () -> new ReplayCommand(terminal));
        commands.put("export", () -> new ExportCommand(terminal));
        commands.put("sweep", () -> new SweepCommand(terminal));
        commands.put("timing", () -> new TimingCommand(terminal));
        commands.put("csim", () -> new CsimCommand(terminal));
        commands.put("profile", () -> new ProfileCommand(terminal));
        commands.put("flags", () -> new FlagsCommand(terminal));
        commands.put("calc", () -> new CalcCommand(terminal));
        commands.put("init", () -> new InitCommand(terminal));
        commands.put("describe", () -> new DescribeCommand(terminal));
        commands.put("doctor", () -> new DoctorCommand(terminal));
        commands.put("completion", () -> new CompletionCommand(terminal));
        return commands;
    }

    static int run(Terminal terminal, String... arguments) {
        int status;
        try {
            status = parseAndRun(terminal, arguments);
        } catch (OutOfMemoryError exhausted) {
            status = complain(
                    terminal,
                    "out of memory; allow more with, say, HLSCOSIM_JAVA_OPTS=-Xmx"
                            + 2 * (1 + (Runtime.getRuntime().maxMemory() >> 30)) + "g");
        } catch (LinkageError | VirtualMachineError | AssertionError failure) {
            status = reportBug(terminal, failure);
        }
        if (terminal.out().checkError() && status == ExitCode.AGREED) {
            return complain(terminal, "cannot write to standard output");
        }
        return status;
    }

    /** The command line with the command that is {@code wanted}, or with all if there is none of that name. */
    static CommandLine commandLine(Terminal terminal, String wanted) {
        CommandLine line = new CommandLine(withConventions(new Hlscosim()));
        Map<String, Supplier<Object>> commands = commands(terminal);
        // Inspecting a command's options takes a noticeable share of a short run, so the others are left alone.
        if (commands.containsKey(wanted)) {
            commands.keySet().retainAll(Set.of(wanted));
        }
        commands.forEach((name, command) -> line.addSubcommand(name, withConventions(command.get())));
        return line;
    }

    private static int parseAndRun(Terminal terminal, String[] arguments) {
        return commandLine(terminal, arguments.length == 0 ? "" : arguments[0])
                .setOut(new PrintWriter(terminal.out(), true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(terminal.err(), true, StandardCharsets.UTF_8))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((problem, given) -> explainUsage(terminal, problem))
                .setExecutionExceptionHandler((failure, command, parsed) -> explain(terminal, failure))
                .execute(arguments.length == 0 ? new String[] {"--help"} : arguments);
    }

    private static CommandSpec withConventions(Object command) {
        CommandSpec spec = CommandSpec.forAnnotatedObject(command)
                .mixinStandardHelpOptions(true)
                .exitCodeOnExecutionException(ExitCode.BAD_INPUT)
                .version("hlscosim " + version());
        spec.usageMessage().sortOptions(false).abbreviateSynopsis(true).width(100);
        return spec;
    }

    static String version() {
        return Objects.requireNonNullElse(Hlscosim.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }

    private static int explain(Terminal terminal, Exception failure) {
        if (failure instanceof InvalidPathException path) {
            return explain(terminal, FileProblem.of(path));
        }
        return failure instanceof BadInputException
                ? complain(terminal, Objects.requireNonNull(failure.getMessage()))
                : reportBug(terminal, failure);
    }

    private static int explainUsage(Terminal terminal, ParameterException problem) {
        complain(terminal, Objects.requireNonNull(problem.getMessage()));
        UnmatchedArgumentException.printSuggestions(problem, terminal.err());
        terminal.err()
                .println("See '" + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitCode.BAD_INPUT;
    }

    private static int complain(Terminal terminal, String message) {
        AtExit.haltIfExiting();
        terminal.err().println("hlscosim: " + message);
        return ExitCode.BAD_INPUT;
    }

    private static int reportBug(Terminal terminal, Throwable failure) {
        complain(terminal, "internal error; please report it with the lines below");
        failure.printStackTrace(terminal.err());
        return ExitCode.BAD_INPUT;
    }
}
