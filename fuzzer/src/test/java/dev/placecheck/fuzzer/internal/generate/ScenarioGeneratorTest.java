package dev.placecheck.fuzzer.internal.generate;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Event;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.ScenarioSupport;
import dev.placecheck.model.internal.Dialects;
import dev.placecheck.oracle.internal.Functions;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.scenario.Forecast;
import dev.placecheck.specs.internal.Catalogue;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.testng.annotations.Test;

public class ScenarioGeneratorTest {
  private static final Oracle ORACLE =
      Catalogue.oracle(
          Functions.builtIn(),
          List.of(
              new Source(
                  "own.spec",
                  """
      attribute level(n : nodes) : 0..3
      attribute needs(v : vms) : 0..3
      attribute colour(v : vms) : "red" | "blue"
      /** @helper */
      asksLess(old : vms, new : vms) ::= needs(new) < needs(old)
      placement suits(v : vms, n : nodes) ::=
        needs(v) <= level(n) & !(w : active(n)) stopping(w) | colour(w) = colour(v)
      """)));

  private static final Space SPACE =
      Space.ofScenarios(
          ORACLE,
          Dialects.inScenarios(
              Dialect.builder()
                  .scenarios(
                      new ScenarioSupport(
                          List.of("suits"),
                          null,
                          EnumSet.allOf(EventKind.class),
                          Map.of(
                              "nodes.level",
                              "true",
                              "vms.colour",
                              "true",
                              "vms.needs",
                              "asksLess")))
                  .build()));

  private static List<Trial> block(long number) {
    return new ScenarioGenerator(SPACE, "suits", FuzzSettings.defaults(), 1)
        .block(number).samples().stream().map(Sample::trial).toList();
  }

  private static String lastEvent(Trial trial) {
    Event last = trial.schedule().events().get(trial.schedule().events().size() - 1);
    return last.kind() + " " + last.path();
  }

  @Test
  public void mostScenariosFreeAVmAndEachWayGetsItsShare() {
    List<Trial> all =
        LongStream.range(0, 4)
            .mapToObj(ScenarioGeneratorTest::block)
            .flatMap(List::stream)
            .toList();
    List<Trial> waking =
        all.stream()
            .filter(trial -> Forecast.of(SPACE.rulesIn(trial), trial.toCase()).wakes())
            .toList();
    assertThat(all)
        .hasSize(200)
        .allMatch(
            trial -> SPACE.refusal(trial, ORACLE.judge(trial)) == null && ORACLE.isLegal(trial));
    assertThat(waking).hasSizeGreaterThan(140);
    Map<String, Long> ways =
        waking.stream().collect(groupingBy(ScenarioGeneratorTest::lastEvent, counting()));
    assertThat(
            Stream.of(
                "remove vms",
                "stop vms",
                "addNode nodes",
                "set nodes.level",
                "set vms.colour",
                "set vms.needs"))
        .allSatisfy(way -> assertThat(ways.get(way)).as(way + " of " + ways).isBetween(10L, 70L));
  }

  @Test
  public void aBlockDependsOnItsNumberAlone() {
    assertThat(block(3)).isEqualTo(block(3)).isNotEqualTo(block(2));
  }
}
