package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.Test;

/** The root launcher, around a stand-in for Maven that builds a tool which echoes. */
public class LauncherTest {
  private static final String MAVEN =
      """
      #!/bin/sh
      echo built | tee -a builds
      test ! -e broken || exit 1
      sleep 0.2
      home=cli/target/placecheck
      mkdir -p $home/bin
      printf '#!/bin/sh\\nprintf "[%%s]" "$@"; cat' > $home/bin/placecheck
      chmod +x $home/bin/placecheck
      touch $home/VERSION
      """;

  private Path folder;

  @BeforeMethod
  public void layOutAClone() throws Exception {
    folder = Shell.newFolder();
    Files.writeString(folder.resolve("mvn"), MAVEN);
    Shell setUp =
        Shell.run(
            folder,
            "clone="
                + Shell.AWKWARD
                + "\n"
                + """
            chmod +x mvn
            mkdir -p "$clone/core/src/main" "$clone/core/src/test"
            touch "$clone/core/src/main/A.java"
            cp -p "$CLI/../placecheck" "$clone"
            ln -s "$clone" clone
            ln -s clone/placecheck link
            """);
    assertThat(setUp.status()).as(setUp.err()).isZero();
  }

  private Shell run(String script) throws Exception {
    return Shell.run(folder, "PATH=$PWD:$PATH; exec </dev/null; " + script);
  }

  private int builds() throws IOException {
    return Files.readAllLines(folder.resolve("clone/builds")).size();
  }

  @Test
  public void keepsArgumentsAndStreamsForTheTool() throws Exception {
    Shell shell = run("echo input | ./link '*' '' " + Shell.AWKWARD);
    assertThat(shell.out()).isEqualTo("[*][][my café]input\n");
    assertThat(shell.err()).contains("built");
  }

  @Test
  public void buildsOnceForTwoThatStartTogether() throws Exception {
    assertThat(run("./link a & ./link a; wait").out()).isEqualTo("[a][a]");
    assertThat(builds()).isEqualTo(1);
  }

  @Test
  public void buildsAgainOnlyWhenASourceChangesOrGoes() throws Exception {
    run("./link; touch clone/core/src/test/T.java clone/README.md; ./link");
    assertThat(builds()).isEqualTo(1);
    run("touch clone/core/src/main/A.java; ./link; rm clone/core/src/main/A.java; ./link");
    assertThat(builds()).isEqualTo(3);
  }

  @Test
  public void aFailedBuildIsExitThreeAndRunsNoOldTool() throws Exception {
    Shell shell = run("./link >/dev/null; touch clone/broken clone/pom.xml; ./link a");
    assertThat(shell.status()).isEqualTo(3);
    assertThat(shell.out()).isEmpty();
  }
}
