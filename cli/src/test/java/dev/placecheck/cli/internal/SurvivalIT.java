package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.placecheck.model.internal.CaseFiles;
import java.nio.file.Files;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** A scheduler that really misbehaves on one case costs that case, and the campaign goes on. */
public class SurvivalIT {
  /** Answers as the oracle would, but for its one bad case. */
  private static final String ADAPTER =
      """
      import dev.placecheck.model.*;
      import dev.placecheck.scheduler.*;
      import java.util.*;

      public class Wild implements SchedulerAdapter {
        static final List<long[]> HOARD = new ArrayList<>();
        static int deep(int n) { return deep(n + 1) + 1; }
        public String name() { return "wild"; }
        public Scheduler open(SchedulerSettings settings) {
          String vice = settings.options().get("vice");
          return new Scheduler() {
            public Dialect dialect() {
              return Dialect.builder().constraint("online", Support.of(Restriction.DISCRETE)).build();
            }
            public Answer ask(Question question) {
              if (question.problem().vms().size() == 5 && question.problem().nodes().size() == 1) {
                misbehave(vice);
              }
              boolean on = question.problem().constraints().stream()
                  .allMatch(c -> question.goal().nodes().get(c.id(0)) == NodeState.ONLINE);
              return on ? new Answer.Accepted() : new Answer.Refused("");
            }
          };
        }
        static void misbehave(String vice) {
          switch (vice) {
            case "loop" -> { while (true) { Thread.interrupted(); } }
            case "overflow" -> deep(0);
            case "hoard" -> { while (true) { HOARD.add(new long[1 << 22]); } }
            case "exit" -> System.exit(0);
            case "flood" -> { while (true) { System.out.println("x".repeat(9999)); } }
            case "kill" -> {
              try {
                new ProcessBuilder("sh", "-c", "kill -9 " + ProcessHandle.current().pid()).start().waitFor();
                Thread.sleep(9999);
              } catch (Exception e) { throw new IllegalStateException(e); }
            }
          }
        }
      }
      """;

  private PackagedTool tool;

  @BeforeClass
  public void compile() throws Exception {
    tool = new PackagedTool();
    Files.writeString(tool.folder.resolve("Wild.java"), ADAPTER);
    Shell shell =
        tool.shell(
            "mkdir -p wild/META-INF/services; echo Wild >wild/META-INF/services/dev.placecheck.scheduler.SchedulerAdapter; javac -cp \"$CLI/target/placecheck/lib/*\" -d wild Wild.java");
    assertThat(shell.status()).as(shell.err()).isZero();
  }

  @DataProvider
  Object[][] vices() {
    return new Object[][] {
      {"loop", "timeout"},
      {"flood", "timeout"},
      {"overflow", "crash"},
      {"hoard", "crash"},
      {"exit", "crash"},
      {"kill", "crash"}
    };
  }

  @Test(dataProvider = "vices")
  public void costsOneCase(String vice, String label) throws Exception {
    boolean hangs = label.equals("timeout");
    String flags =
        " --scheduler wild --classpath wild --option vice=" + vice + " --tests 200 --seed 1";
    long bad =
        tool.shell("placecheck generate online" + flags)
            .out()
            .lines()
            .map(line -> CaseFiles.parse(line, "line").value())
            .filter(each -> each.vms().size() == 5 && each.nodes().size() == 1)
            .count();
    assertThat(bad).isBetween(1L, 20L);

    Shell run =
        tool.shell(
            "PLACECHECK_WORKER_HEAP=64m placecheck fuzz online --out "
                + vice
                + flags
                + (hangs ? " --case-timeout 500ms" : ""));
    assertThat(run.status()).as(run.out() + run.err()).isEqualTo(hangs ? 0 : 1);
    assertThat(run.out().length() + run.err().length()).isLessThan(20_000);
    JsonNode report = tool.json(vice + "/report.json");
    assertThat(report.at("/campaigns/0/labels/" + label).asLong()).isEqualTo(bad);
    assertThat(report.at("/campaigns/0/labels/success").asLong()).isEqualTo(200 - bad);
    assertThat(
            tool.json(
                    vice
                        + "/"
                        + report
                            .at(hangs ? "/campaigns/0/timeouts/0" : "/findings/0/case")
                            .asText())
                .get("vms"))
        .hasSize(5);
  }
}
