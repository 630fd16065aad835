package org.hlscosim.cosim.cli;

import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(description = "Print a completion script for bash or zsh: source <(hlscosim completion)")
final class CompletionCommand implements Callable<Integer> {
    private final Terminal terminal;

    CompletionCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.out().print(AutoComplete.bash("hlscosim", Hlscosim.commandLine(terminal, "")));
        return ExitCode.AGREED;
    }
}
