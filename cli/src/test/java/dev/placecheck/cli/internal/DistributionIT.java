package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.Test;

/** The archive, unpacked in an awkward place. */
public class DistributionIT {
  private static final String CHECK =
      "tool/bin/placecheck check --json tool/share/sample-case.json";

  private Path folder;

  @BeforeClass
  public void unpack() throws Exception {
    folder = Shell.newFolder();
    succeed(
        "to="
            + Shell.AWKWARD
            + "\n"
            + """
        mkdir "$to"
        tar xzf "$CLI"/target/placecheck-*.tar.gz -C "$to" --strip-components 1
        ln -s "$to" tool
        """);
  }

  private String succeed(String script) throws Exception {
    Shell shell = Shell.run(folder, script);
    assertThat(shell.status()).as(shell.err()).isZero();
    return shell.out();
  }

  private List<String> jars(String under) throws Exception {
    return succeed("find tool/" + under + " -name '*.jar' -exec basename {} \\;").lines().toList();
  }

  @Test
  public void eachChocoStaysWithItsScheduler() throws Exception {
    assertThat(jars("lib")).isNotEmpty().noneMatch(jar -> jar.contains("choco"));
    assertThat(jars("schedulers/btrplace"))
        .filteredOn(jar -> jar.startsWith("choco-solver"))
        .singleElement()
        .asString()
        .contains("-4.");
    assertThat(jars("schedulers/reference"))
        .filteredOn(jar -> jar.startsWith("choco-solver"))
        .singleElement()
        .asString()
        .contains("-6.");
  }

  @Test
  public void everyThirdPartyJarHasALicence() throws Exception {
    List<String> names =
        jars("").stream()
            .filter(jar -> !jar.startsWith("placecheck-"))
            .map(jar -> "`" + jar.replaceFirst("-\\d.*", "") + "`")
            .toList();
    assertThat(Files.readString(folder.resolve("tool/licenses/THIRD-PARTY.md"))).contains(names);
  }

  @Test
  public void sharesClassDataAndIgnoresAStaleArchive() throws Exception {
    // Java 17 shares no classes from a path with a space or an accent.
    String check = CHECK.replace("tool/", "plain/");
    String expected = succeed("cp -RL tool plain; " + check);
    assertThat(succeed("PLACECHECK_JAVA_OPTS=-Xlog:class+load " + check))
        .contains("dev.placecheck.cli.internal.Main source: shared objects file");
    assertThat(
            Shell.run(
                folder, "for f in plain/share/*/*.jsa; do rm $f; echo junk >$f; done; " + check))
        .isEqualTo(new Shell(0, expected, ""));
  }

  @Test
  public void readsAnAccentedFileName() throws Exception {
    String file = Shell.AWKWARD + ".json";
    assertThat(
            succeed(
                "cp tool/share/sample-case.json "
                    + file
                    + "; tool/bin/placecheck check --json "
                    + file))
        .contains("true");
  }

  @Test
  public void aJvmThatCannotStartIsNotAFinding() throws Exception {
    assertThat(Shell.run(folder, "PLACECHECK_JAVA_OPTS=-Xnonsense " + CHECK).status()).isEqualTo(2);
    assertThat(Shell.run(folder, "JAVA_HOME=nowhere " + CHECK).status()).isEqualTo(3);
  }

  @Test
  public void runsEachSchedulerAndAnotherVersion() throws Exception {
    for (String scheduler : List.of("btrplace", "reference", "btrplace@1.9.2")) {
      assertThat(
              succeed(
                  "PLACECHECK_CACHE=cache tool/bin/placecheck replay --json tool/share/sample-case.json --scheduler "
                      + scheduler))
          .contains("\"success\"");
    }
    assertThat(succeed("ls cache/*")).contains("scheduler-choco-1.9.2.jar");
  }

  @Test
  public void aBriefCampaignSharesClassDataWithItsWorkers() throws Exception {
    succeed(
        "cp -RL tool shared; PLACECHECK_WORKER_JAVA_OPTS=\"-Xlog:class+load:file=loaded-%p.log\" shared/bin/placecheck fuzz root --tests 50 --out shared-out");
    assertThat(succeed("cat loaded-*.log"))
        .contains("org.chocosolver.solver.Solver source: shared objects file");
  }
}
