package dev.placecheck.report.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.campaign.internal.diff.DiffResult;
import dev.placecheck.campaign.internal.diff.DiffRun;
import dev.placecheck.campaign.internal.diff.Panel;
import dev.placecheck.campaign.internal.diff.Side;
import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.campaign.internal.job.Limits;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.Range;
import dev.placecheck.isolation.internal.SchedulerChoice;
import dev.placecheck.isolation.internal.Schedulers;
import dev.placecheck.model.Dialect;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.specs.internal.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.testng.annotations.Test;

public class DiffReportsTest {
  private static final String HOSTILE = "<b>it's</b>\u001b";

  /** BtrPlace, told of no constraint. */
  private record Lax(Scheduler real) implements Scheduler {
    @Override
    public Dialect dialect() {
      return real.dialect();
    }

    @Override
    public Answer ask(Question question) {
      return real.ask(
          Question.of(
              question.mode(),
              question.problem().withConstraints(List.of()),
              question.timeLimit()));
    }

    @Override
    public void close() {
      real.close();
    }
  }

  private static Scheduler open(SchedulerChoice choice) {
    Scheduler real = Schedulers.inThisJvm(SchedulerChoice.parse("btrplace", List.of(), Map.of()));
    return choice.name().equals("lax") ? new Lax(real) : real;
  }

  private static DiffResult diff() {
    Setup shared = Setup.of(Setup.DEFAULT_SCHEDULER, Map.of(), Mode.PINNED);
    FuzzSettings.Builder small = new FuzzSettings.Builder();
    small.vms = Range.exactly(2);
    small.nodes = Range.exactly(2);
    Job job = Job.of(shared, List.of("ban"), small.build(), 1, Limits.of(20L, null, null, false));
    List<Side> sides = Side.parseAll(List.of("btrplace", "btrplace", "lax,as=" + HOSTILE));
    try (Panel panel = new Panel(sides, shared, DiffReportsTest::open)) {
      return new DiffRun(Catalogue.oracle(), panel, job).execute(1);
    }
  }

  @Test
  public void namesStayTextInTheTerminalAndOnThePage() throws IOException {
    DiffResult result = diff();
    Path folder = Files.createTempDirectory(Path.of("target"), "diff");
    assertThat(DiffText.of(result, folder))
        .containsPattern("first at: +<b>it's</b>.u001b")
        .contains("right", "wrong", "--replay " + folder)
        .doesNotContain("\u001b");
    DiffPage.write(result, folder);
    Document page = Jsoup.parse(folder.resolve("report.html"));
    assertThat(page.select("article")).isNotEmpty().hasSameSizeAs(result.differences());
    assertThat(page.select("article").first().select("dt").eachText())
        .contains("btrplace", "btrplace#2", "<b>it's</b>\\u001b", "first at");
    assertThat(page.select("dt b, .sentence b")).isEmpty();
  }
}
