package dev.placecheck.btrplace;

import static dev.placecheck.btrplace.Cases.BTRPLACE;
import static dev.placecheck.btrplace.Cases.ask;
import static dev.placecheck.btrplace.Cases.continuous;
import static dev.placecheck.btrplace.Cases.discrete;
import static dev.placecheck.btrplace.Cases.online;
import static dev.placecheck.btrplace.Cases.open;
import static dev.placecheck.btrplace.Cases.question;
import static dev.placecheck.btrplace.Cases.ready;
import static dev.placecheck.btrplace.Cases.running;
import static dev.placecheck.btrplace.Cases.sleeping;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Support;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.btrplace.model.constraint.Spread;
import org.testng.annotations.Test;

public class ExportTest {
  private static final String SUMMARY = "what is wrong";

  private static String export(Mode mode, Case problem, boolean allowed) {
    return BTRPLACE.export(question(mode, problem), allowed, SUMMARY).orElseThrow();
  }

  private static void assertFailWithSummary(List<String> sources, String summary) throws Exception {
    assertThat(ExportedTests.run(sources))
        .allSatisfy(
            thrown ->
                assertThat(thrown.orElseThrow())
                    .isInstanceOf(AssertionError.class)
                    .hasMessageContaining(summary));
  }

  @Test
  public void testsOfKnownDefectsFail() throws Exception {
    var defects = Examples.defects();
    List<String> sources =
        defects.stream()
            .map(defect -> export(Mode.PINNED, defect.value(), defect.expect().holds()))
            .toList();
    assertThat(sources).noneMatch(source -> source.contains("placecheck"));
    List<Optional<Throwable>> outcomes = ExportedTests.run(sources);
    for (int i = 0; i < defects.size(); i++) {
      Throwable thrown = outcomes.get(i).orElseThrow();
      if (ask(Mode.PINNED, defects.get(i).value()) instanceof Answer.Crashed crash) {
        assertThat(Answer.Crashed.of(thrown).frames()).startsWith(crash.frames().get(0));
      } else {
        assertThat(thrown).isInstanceOf(AssertionError.class).hasMessageContaining(SUMMARY);
      }
    }
  }

  @Test
  public void testsOfCorrectAnswersPass() throws Exception {
    Case allMet =
        Examples.scene(
            Examples.pairs().stream().map(Examples.Pair::met).toArray(Constraint[]::new));
    List<String> sources = new ArrayList<>();
    for (Mode mode : List.of(Mode.PINNED, Mode.FREE, Mode.CHECKER)) {
      sources.add(export(mode, Examples.scene(discrete("ban", "A", List.of())), true));
      sources.add(export(mode, Examples.overbooked(100, 115, 115), true));
      sources.add(export(mode, Examples.overbooked(100, 115, 116), false));
    }
    sources.add(export(Mode.PINNED, allMet, true));
    sources.add(export(Mode.PINNED, Examples.preserved(), true));
    Examples.pairs()
        .forEach(pair -> sources.add(export(Mode.PINNED, Examples.scene(pair.broken()), false)));
    assertThat(ExportedTests.run(sources)).containsOnly(Optional.empty());
  }

  @Test
  public void testsOfTheOtherModesFailOnAWrongAnswer() throws Exception {
    Case asleep =
        Cases.of(
            List.of(online("N1")),
            List.of(running("A", "N1"), sleeping("B", "N1")),
            List.of(),
            continuous("spread", List.of("A", "B")));
    Case stranded =
        Cases.of(
            List.of(online("N1")),
            List.of(sleeping("A", "N1")),
            List.of(Action.of(ActionKind.SHUTDOWN_NODE, "N1", 0, 1)));
    Case allocated = Examples.preserved().withPlan(List.of(Action.allocate("A", "cpu", 4, 0, 0)));
    assertFailWithSummary(
        List.of(
            export(Mode.FREE, asleep, true),
            export(Mode.FREE, stranded, false),
            export(Mode.PINNED, Examples.preserved(), false),
            export(Mode.CHECKER, allocated, true),
            export(Mode.CHECKER, Examples.scene(continuous("deadline", "B", 4L)), false)),
        SUMMARY);
  }

  @Test
  public void theTestPassesOnceTheDefectIsFixed() throws Exception {
    Scheduler faulty =
        open(
            new BtrPlaceAdapter().with(Apart.MAPPING.implementedBy(Apart.Faulty.class)),
            Map.of("repair", "true"));
    List<String> sources = new ArrayList<>();
    for (Mode mode : List.of(Mode.PINNED, Mode.FREE)) {
      String source =
          faulty
              .export(
                  question(mode, Examples.together(discrete("apart", "A", "B"))), false, SUMMARY)
              .orElseThrow();
      assertThat(source).contains("scheduler.doRepair(true);");
      sources.addAll(List.of(source, source.replace("Apart.Faulty", "Apart.Correct")));
    }
    assertThat(ExportedTests.run(sources))
        .extracting(Optional::isPresent)
        .containsExactly(true, false, true, false);
  }

  @Test
  public void hostileTextStaysText() throws Exception {
    String text =
        "\"; */ \\u000a System.exit(1); \\\\u000d %s \r\n\u0000\u2028 é \uD83D\uDE00 setOf( \\";
    Case problem =
        Cases.of(
            List.of(online(text + "N")),
            List.of(new Vm(text, VmState.RUNNING, text + "N", Map.of(text, 2L))),
            List.of(),
            discrete("resourceCapacity", List.of(text + "N"), text, 1L));
    assertFailWithSummary(
        List.of(BTRPLACE.export(question(Mode.PINNED, problem), true, text).orElseThrow()), text);
  }

  @Test
  public void whatCannotBeExportedGetsAdvice() {
    var crowd = IntStream.range(0, 1000).mapToObj(i -> ready("VM" + i)).toList();
    assertThatThrownBy(
            () -> export(Mode.PINNED, Cases.of(List.of(online("N1")), crowd, List.of()), true))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("Shrink it");
    assertThatThrownBy(() -> export(Mode.PINNED, Examples.together(discrete("root", "A")), true))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("cannot be discrete");
    ConstraintMapping indirect =
        ConstraintMapping.of(
            "pair",
            Support.of(Restriction.DISCRETE),
            Spread.class,
            args -> new Spread(Set.of(args.vm(0), args.vm(1))));
    Question question = question(Mode.PINNED, Examples.together(discrete("pair", "A", "B")));
    assertThatThrownBy(
            () ->
                open(new BtrPlaceAdapter().with(indirect), Map.of())
                    .export(question, true, SUMMARY))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("no public constructor");
  }
}
