package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.explain.Explanation;
import dev.placecheck.campaign.internal.explain.Suspect;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.isolation.internal.ClassPaths;
import dev.placecheck.isolation.internal.SchedulerChoice;
import dev.placecheck.isolation.internal.Schedulers;
import dev.placecheck.model.Case;
import dev.placecheck.model.internal.CaseFiles;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.report.internal.Explanations;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerAdapter;
import dev.placecheck.specs.internal.Catalogue;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.testng.annotations.Test;

public class SuspectsIT {
  private static final Oracle ORACLE = Catalogue.oracle();
  private static final Setup SETUP = Setup.of("btrplace", Map.of(), Mode.PINNED);
  private static final String SCHEDULERS = "target/placecheck/schedulers";
  private static final Path CHOCO_6 = Path.of(SCHEDULERS, "reference/lib/*");
  private static final Path DEFECTS =
      Path.of("../campaign/core/src/test/resources/btrplace-defects");

  /** It takes a sleeping VM for a running one, at line 17. */
  private static final String OWN =
      """
    package com.acme;
    import dev.placecheck.model.*;
    import dev.placecheck.scheduler.*;
    import java.util.*;
    public class Own implements SchedulerAdapter, Scheduler {
      public String name() { return "own"; }
      public Scheduler open(SchedulerSettings settings) { return this; }
      public Dialect dialect() {
        return Dialect.builder().constraint("spread", Support.of(Restriction.CONTINUOUS)).build();
      }
      public Answer ask(Question question) {
        %s
        for (Constraint spread : question.problem().constraints()) {
          Set<String> used = new HashSet<>();
          for (Vm vm : question.problem().vms()) {
            if (spread.ids(0).contains(vm.id()) && vm.host() != null
                && !used.add(vm.host())) {
              System.err.println(vm.host() + " is taken, after " + System.nanoTime() + " ns");
              return new Answer.Refused("");
            }
          }
        }
        return new Answer.Accepted();
      }
    }
    """;

  private static Explanation explain(Scheduler scheduler, String defect) {
    Examiner examiner = SETUP.examiner(ORACLE, scheduler);
    Case example = CaseFiles.read(DEFECTS.resolve(defect + ".json")).get(0).value();
    Outcome outcome = examiner.examine(examiner.judge(ORACLE.bind(example, defect)));
    assertThat(outcome.label().isDefect()).isTrue();
    return Explanations.NARRATOR.remarked(examiner, outcome);
  }

  private static Explanation explainOwn(String debugInfo, String firstStatement)
      throws IOException {
    Path classes = Files.createTempDirectory(Path.of("target"), "my classes");
    Path source = Files.writeString(classes.resolve("Own.java"), OWN.formatted(firstStatement));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    debugInfo,
                    "-cp",
                    Stream.concat(
                            ClassPaths.ofUser(List.of(CHOCO_6)).stream().map(Path::toString),
                            Stream.of(System.getProperty("java.class.path")))
                        .collect(Collectors.joining(File.pathSeparator)),
                    "-d",
                    classes.toString(),
                    source.toString()))
        .isZero();
    Files.writeString(
        Files.createDirectories(classes.resolve("META-INF/services"))
            .resolve(SchedulerAdapter.class.getName()),
        "com.acme.Own");
    try (Scheduler own =
        Schedulers.isolated(SchedulerChoice.parse("own", List.of(classes, CHOCO_6), Map.of()))) {
      return explain(own, "spread-sleeping-vm");
    }
  }

  @Test
  public void btrPlaceIsTracedAlikeWhateverCameBefore() {
    try (Scheduler btrplace =
        Schedulers.isolated(
            SchedulerChoice.parse(
                "btrplace",
                List.of(Path.of(SCHEDULERS, "btrplace/*"), Path.of(SCHEDULERS, "btrplace/lib/*")),
                Map.of()))) {
      Explanation refusal = explain(btrplace, "spread-sleeping-vm");
      assertThat(refusal.suspects())
          .hasSizeLessThanOrEqualTo(10)
          .first()
          .extracting(Suspect::className, Suspect::method, Suspect::line)
          .containsExactly("org.btrplace.scheduler.choco.constraint.CSpread", "inject", 66);
      assertThat(refusal.log()).singleElement().asString().endsWith("is not satisfied initially");

      Explanation crash = explain(btrplace, "lonely-nothing-runs");
      assertThat(crash.suspects().get(0).className()).endsWith("Disjoint$DisjointPropagator");
      assertThat(explain(btrplace, "lonely-initial-violation").suspects())
          .allMatch(suspect -> suspect.className().startsWith("org.btrplace."));

      assertThat(explain(btrplace, "spread-sleeping-vm").suspects()).isEqualTo(refusal.suspects());
    }
  }

  @Test
  public void codeWithoutChocoIsContrastedButNeverChanged() throws IOException {
    Explanation told = explainOwn("-g", "");
    assertThat(told.suspects().get(0).line()).isBetween(17, 19);
    assertThat(told.suspects())
        .allMatch(
            suspect ->
                suspect.className().equals("com.acme.Own") && suspect.why().startsWith("run by"));
    assertThat(told.log()).containsExactly("N1 is taken, after … ns");
  }

  @Test
  public void aConstraintTooManyIsFoundWhereItIsPosted() throws IOException {
    Explanation told =
        explainOwn(
            "-g",
            "org.chocosolver.solver.Model m = new org.chocosolver.solver.Model(); m.arithm(m.intVar(0, 9), \">\", question.problem().vms().size() * 5).post(); return m.getSolver().solve() ? new Answer.Accepted() : new Answer.Refused(\"\"); } Answer unused(Question question) {");
    assertThat(told.suspects().get(0).line()).isEqualTo(12);
    assertThat(told.suspects().get(0).why())
        .startsWith("removing the constraint posted here cures");
  }

  @Test
  public void withoutLineNumbersThereIsOnlyTheLog() throws IOException {
    Explanation told = explainOwn("-g:none", "");
    assertThat(told.suspects()).isEmpty();
    assertThat(told.log()).hasSize(1);
  }

  @Test
  public void aTracerThatDiesCostsOnlyTheSuspects() throws IOException {
    Explanation told =
        explainOwn(
            "-g",
            "if (System.getProperty(\"placecheck.traced.path\") != null) { System.exit(3); }");
    assertThat(told.suspects()).isEmpty();
    assertThat(told.log()).isEmpty();
    assertThat(told.sentence()).endsWith("refused it.");
  }
}
