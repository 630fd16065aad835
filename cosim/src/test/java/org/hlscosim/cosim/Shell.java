package org.hlscosim.cosim;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.hlscosim.cosim.cli.Cli;

/** Runs a script as a user would, with the real launcher on the PATH and the JDK that runs the tests. */
public final class Shell {
    private Shell() {}

    public static Cli.Result run(Path folder, String script) throws IOException, InterruptedException {
        Path errors = Files.createTempFile("hlscosim-test", ".err");
        try {
            ProcessBuilder builder = new ProcessBuilder("bash", "-euo", "pipefail", "-c", script)
                    .directory(folder.toFile())
                    .redirectError(errors.toFile());
            Map<String, String> environment = builder.environment();
            environment.put("PATH", Cli.ROOT + File.pathSeparator + environment.get("PATH"));
            environment.put("JAVA_HOME", System.getProperty("java.home"));
            environment.keySet().removeIf(name -> name.startsWith("XILINX_"));
            Process process = builder.start();
            process.getOutputStream().close();
            String out = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Cli.Result(process.waitFor(), out, new String(Files.readAllBytes(errors), UTF_8));
        } finally {
            Files.delete(errors);
        }
    }
}
