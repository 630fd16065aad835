package org.hlscosim.cosim.html;

import java.io.IOException;
import java.nio.file.Path;
import org.hlscosim.cosim.Shell;

/** Opens a page in headless Chromium, with all its own networking off. */
public final class Chromium {
    private Chromium() {}

    /** The page's body once its scripts have run, without the scripts. A screenshot lands beside the page. */
    public static String render(Path page) throws IOException, InterruptedException {
        String document = Shell.run(page.getParent(), """
                        sandbox=; test "$(id -u)" != 0 || sandbox=--no-sandbox
                        chromium --headless $sandbox --disable-gpu --disable-quic --no-first-run --disable-sync \\
                          --disable-background-networking --disable-component-update --user-data-dir="$(mktemp -d -p .)" \\
                          --host-resolver-rules='MAP * ~NOTFOUND' --window-size=1200,1400 --screenshot=%1$s.png --dump-dom \\
                          "file://$PWD/%1$s"
                        """.formatted(page.getFileName()))
                .expect(0)
                .out();
        return document.substring(document.indexOf("<body>"), document.indexOf("<script>"));
    }
}
