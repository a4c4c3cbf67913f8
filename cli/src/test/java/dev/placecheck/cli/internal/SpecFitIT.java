package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import org.testng.annotations.Test;

public class SpecFitIT {
  @Test
  public void theFitOfARealDefectMakesItsCampaignCleanAndSaysThatItIsNoFix() throws Exception {
    PackagedTool tool = new PackagedTool();
    assertThat(tool.run(1, "spec fit fence --tests 300 >fitted.spec"))
        .contains("discrete fence: the spec agrees with all", "hosted(", "is no fix");
    assertThat(tool.run(0, "fuzz fence --specs fitted.spec --seed 99 --out run"))
        .contains("was fitted to a scheduler", "Warning: fence is fitted");
    for (String report : List.of("report.json", "report.html", "junit.xml")) {
      assertThat(tool.folder.resolve("run/" + report))
          .content()
          .contains("a clean run shows no fix");
    }
    assertThat(tool.run(2, "fuzz fence --specs fitted.spec --baseline known"))
        .contains("would pass for fixed");
    assertThat(tool.run(2, "accept run --baseline known")).contains("would pass for fixed");
    tool.run(1, "spec check fitted.spec --strict");

    tool.run(0, "spec fit fence --tests 100 --specs fitted.spec >again.spec");
    assertThat(tool.folder.resolve("again.spec"))
        .hasSameTextualContentAs(tool.folder.resolve("fitted.spec"));
  }

  @Test
  public void theFitOfAUsersSpecKeepsTheRestOfItsFile() throws Exception {
    PackagedTool tool = new PackagedTool();
    Files.writeString(
        tool.folder.resolve("mine.spec"),
        """
        // Mine.
        function load(ns <: nodes) : int ::= card(vmsOn(ns))
        runningCapacity(ns <: nodes, nb : int) requires nb >= 0 ::= load(ns) < nb
        """);
    String flags =
        " runningCapacity --scheduler reference --restriction discrete --tests 200 --specs ";
    assertThat(tool.run(1, "spec fit" + flags + "mine.spec >fitted.spec")).contains("`<=` for `<`");
    assertThat(tool.folder.resolve("fitted.spec"))
        .content()
        .containsSubsequence(
            "// Mine.",
            "function load",
            "continuous runningCapacity",
            "< nb",
            "discrete runningCapacity",
            "<= nb");
    tool.run(0, "fuzz" + flags + "fitted.spec");
  }

  @Test
  public void whereNothingFitsTheNearestIsGivenWithItsShare() throws Exception {
    assertThat(
            new PackagedTool()
                .run(
                    3,
                    "spec fit serialize --tests 500 --scheduler reference --option fault=serialize-compares-neighbours"))
        .contains("no small edit fits")
        .containsPattern("agrees with \\d+\\.\\d%");
  }

  @Test
  public void agreementOnWhatDidNotCrashIsInconclusive() throws Exception {
    assertThat(new PackagedTool().run(3, "spec fit split --restriction discrete --tests 300"))
        .contains("the spec agrees with all", "inconclusive");
  }

  @Test
  public void anEditThatIsRightForSomeCasesGetsACondition() throws Exception {
    PackagedTool tool = new PackagedTool();
    String flags = " spread --scheduler reference --option fault=spread-shortcut-from-four-vms";
    assertThat(tool.run(1, "spec fit" + flags + " >fitted.spec")).contains("if(card(vs) > 3");
    tool.run(0, "fuzz" + flags + " --specs fitted.spec --seed 99");
  }

  @Test
  public void aFaultThatNeedsTwoUsesIsNotMissed() throws Exception {
    assertThat(
            new PackagedTool()
                .run(
                    3,
                    "spec fit preserve --scheduler reference --option fault=preserve-keeps-one-per-node"))
        .contains("no small edit fits");
  }

  @Test
  public void aUsersFormAndTheCataloguesAreFittedSideBySide() throws Exception {
    PackagedTool tool = new PackagedTool();
    Files.writeString(
        tool.folder.resolve("mine.spec"),
        "/** Mine. @version 3 */\r\ndiscrete ban(v : vms, ns <: nodes) ::= hosts(v) <: ns\r\nother(v : vms) ::= hosts(v) = {} // Mine too.\r\n");
    tool.run(1, "spec fit ban --tests 200 --specs mine.spec >fitted.spec");
    assertThat(tool.folder.resolve("fitted.spec"))
        .content()
        .containsSubsequence(
            "@fitted @version 3 */\r\ndiscrete ban",
            "other(v : vms) ::= hosts(v) = {} // Mine too.",
            "@fitted */",
            "continuous ban");
    tool.run(0, "fuzz ban --tests 200 --specs fitted.spec");
  }
}
