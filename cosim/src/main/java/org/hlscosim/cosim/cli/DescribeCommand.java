package org.hlscosim.cosim.cli;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.hlscosim.cosim.build.BuildCache;
import org.hlscosim.cosim.build.BundledFiles;
import org.hlscosim.cosim.report.KernelDescription;
import org.hlscosim.cosim.subject.Subject;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.golden.files.WholeFile;
import org.hlscosim.golden.stimulus.ArgumentBounds;
import org.hlscosim.model.BuiltInKernels;
import org.hlscosim.model.CallFacts;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.Kernel;
import org.hlscosim.model.Twin;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.stimulus.Bound;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "List the built-in kernels, or one kernel's configuration keys and ports.")
final class DescribeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "KERNEL", arity = "0..*", description = SubjectOptions.KERNEL_HELP)
    private List<String> kernelWords = new ArrayList<>();

    @Mixin
    private SubjectOptions code = new SubjectOptions();

    @Option(
            names = "--copy-twin",
            paramLabel = "DIR",
            description = "Copy the kernel's C++ into DIR, to edit and check with verify --source.")
    private @Nullable Path twinFolder;

    @Option(
            names = "--arg",
            paramLabel = "NAME=VALUE",
            description = "Describe a call with this argument instead, if the kernel has facts about one.")
    private List<String> arguments = new ArrayList<>();

    @Mixin
    private JsonOption json = new JsonOption();

    DescribeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (kernelWords.isEmpty()) {
            if (twinFolder != null || !arguments.isEmpty() || !code.macros().isEmpty()) {
                throw new BadInputException("-D, --arg and --copy-twin need a KERNEL");
            }
            List<Kernel> kernels = BuiltInKernels.all();
            json.answer(terminal, KernelDescription.listText(kernels), out -> KernelDescription.listJson(kernels, out));
        } else {
            try (Subject subject = code.open(kernelWords, Map.of(), terminal)) {
                describe(subject.described());
            }
        }
        return ExitCode.AGREED;
    }

    private void describe(ConfiguredKernel kernel) {
        if (arguments.isEmpty()) {
            String text = twinFolder == null ? KernelDescription.text(kernel) : copyTwin(kernel, twinFolder);
            json.answer(terminal, text, out -> KernelDescription.json(kernel, out));
        } else {
            CallFacts.Table facts = facts(kernel);
            json.answer(terminal, KernelDescription.text(facts), out -> KernelDescription.json(facts, out));
        }
    }

    private CallFacts.Table facts(ConfiguredKernel kernel) {
        if (twinFolder != null) {
            throw new BadInputException("--arg and --copy-twin do not go together");
        }
        CallFacts facts = kernel.design()
                .facts()
                .orElseThrow(
                        () -> new BadInputException(kernel.name() + " has no facts about a call; leave out --arg"));
        Map<String, Bound> given = ArgumentBounds.parse(kernel.signature(), Settings.parse("--arg", arguments));
        Map<String, BigInteger> codes = new HashMap<>();
        for (String name : facts.arguments()) {
            Bound bound = given.get(name);
            if (bound == null || !bound.min().equals(bound.max())) {
                throw new BadInputException("give one value with --arg " + name + "=VALUE: the facts about a call of "
                        + kernel.name() + " depend on " + String.join(", ", facts.arguments()));
            }
            codes.put(name, bound.min());
        }
        return facts.about(codes);
    }

    private String copyTwin(ConfiguredKernel kernel, Path target) {
        Twin twin = kernel.design().twin().orElseThrow(() -> new BadInputException(kernel.name() + " has no C++ twin"));
        Path shipped = BundledFiles.beside(twin.owner(), BuildCache.ofUser(terminal.environment()));
        try (Stream<Path> listing = Files.list(shipped)) {
            List<Path> files = listing.filter(file -> file.toString().matches(".*\\.(h|cpp)"))
                    .toList();
            for (Path file : files) {
                Path copy = target.resolve(file.getFileName());
                if (Files.exists(copy) && Files.mismatch(file, copy) >= 0) {
                    throw new BadInputException(copy + " is already there with other contents; nothing was copied");
                }
            }
            for (Path file : files) {
                WholeFile.write(target.resolve(file.getFileName()), out -> Files.copy(file, out));
            }
        } catch (IOException failure) {
            throw FileProblem.of("copy the twin to", target, failure);
        }
        String source = ShellWords.path(target.resolve(twin.source()));
        return "Copied. Check it with: "
                + ShellWords.join(List.of(terminal.program(), "verify", kernel.name(), "--source", source)) + "\n";
    }
}
