package org.hlscosim.cosim;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.hlscosim.cosim.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LauncherTest {
    @TempDir
    private Path folder;

    @Test
    void theAgainLineRunsAsPrintedThroughALinkFromAnyFolder() throws IOException, InterruptedException {
        Cli.Result result =
                Shell.run(folder, """
                        mkdir 'my wörk' && cd 'my wörk' && ln -s "$(command -v hlscosim)" link
                        export LC_ALL=C PATH=${PATH#*:}
                        ./link describe vmac --copy-twin 'twin cöpy'
                        sed -i 's/AP_RND :/AP_RND_CONV :/' 'twin cöpy/vmac.cpp'
                        again=$(./link verify vmac --source 'twin cöpy/vmac.cpp' | sed -n 's/^  again: //p' | sed -n 1p) || true
                        eval "$again"
                        """.replace("ö", "'$'\\xc3\\xb6''")).expect(1);
        assertThat(result.out()).contains("FAIL vmac  case 1 ", "twin cöpy/vmac.cpp");
    }

    /** Stand-ins for Maven, which counts the builds, and for Java keep this quick. */
    @Test
    void buildsOnFirstUseAndAfterEachChange() throws IOException, InterruptedException {
        Cli.Result result = Shell.run(folder, """
                        real=$(dirname "$(command -v hlscosim)")
                        export tally=$PWD/builds
                        mkdir 'a clone' bin
                        (cd "$real" && cp -R --parents hlscosim pom.xml .mvn ./*/pom.xml ./*/src/main "$OLDPWD/a clone")
                        cat > bin/mvn <<'END'
                        #!/bin/sh
                        echo built >> "$tally"
                        mkdir -p cosim/target/lib && : > cosim/target/cosim-0.jar
                        END
                        cat > bin/java <<'END'
                        #!/bin/sh
                        END
                        chmod +x bin/mvn bin/java
                        export PATH=$PWD/bin:$PATH JAVA_HOME=
                        'a clone/hlscosim' describe && 'a clone/hlscosim' describe && echo "builds: $(wc -l < builds)"
                        echo >> 'a clone/kernels/src/main/cpp/vmac/vmac.h'
                        'a clone/hlscosim' describe && echo "builds: $(wc -l < builds)"
                        """).expect(0);
        assertThat(result.out()).containsSubsequence("builds: 1", "builds: 2");
    }
}
