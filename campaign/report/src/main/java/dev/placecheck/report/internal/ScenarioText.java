package dev.placecheck.report.internal;

import dev.placecheck.campaign.internal.check.Lapse;
import dev.placecheck.campaign.internal.check.Playback;
import dev.placecheck.campaign.internal.explain.Breach;
import dev.placecheck.campaign.internal.explain.Explanation;
import dev.placecheck.model.Case;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Witness;
import dev.placecheck.oracle.internal.scenario.Forecast;
import dev.placecheck.oracle.internal.scenario.ScenarioRules;
import dev.placecheck.scheduler.internal.Remark;
import java.util.List;

/** Explains scenarios. */
final class ScenarioText {
  private ScenarioText() {}

  /**
   * Explains what the rules alone expect, or a scenario that the scheduler did not play to its end.
   */
  static Explanation ofUnplayed(
      Oracle oracle, Trial trial, String ending, String answer, List<String> frames) {
    Case scenario = trial.toCase();
    Forecast forecast = Forecast.of(new ScenarioRules(oracle, trial, oracle.coreRules()), scenario);
    List<String> waiting = forecast.end().waiting();
    String story =
        ending.isEmpty()
            ? "With the first choice that the rules allow each time, "
                + (waiting.isEmpty() ? "no VM" : Situation.list(waiting))
                + " would be left waiting"
            : "The events are "
                + Situation.list(
                    scenario.events().stream().map(event -> "'" + event + "'").toList())
                + ending;
    return new Explanation(
        story + ".",
        rules(trial),
        ScenarioChart.of(
            scenario, ending.isEmpty() ? forecast.states() : forecast.states().subList(0, 1), 0),
        null,
        answer,
        frames,
        List.of(),
        null);
  }

  static Explanation of(Oracle oracle, Trial trial, Playback playback) {
    Lapse lapse = playback.lapse();
    ScenarioRules.Objection objection = lapse == null ? null : lapse.objection();
    Witness witness =
        objection == null ? null : oracle.explain(objection.boot(), objection.violation());
    String sentence =
        lapse == null
            ? "The scheduler passed every check."
            : "After '"
                + playback.events().get(lapse.step() - 1)
                + "', "
                + deed(
                    lapse,
                    objection == null ? "the rules" : objection.violation().use().rule().name())
                + ".";
    boolean wasFalse = witness != null && lapse != null && lapse.kind() == Lapse.Kind.STUCK;
    return new Explanation(
        sentence,
        rules(trial),
        ScenarioChart.of(trial.toCase(), playback.states(), lapse == null ? 0 : lapse.step()),
        witness == null || wasFalse ? null : Breach.of(witness),
        "",
        List.of(),
        witness == null || !wasFalse
            ? List.of()
            : List.of(
                new Remark(
                    Remark.Kind.WAITED_FOR,
                    "Until then it waited for: " + witness.falsePart().replaceAll("\\s+", " "))),
        null);
  }

  private static List<String> rules(Trial trial) {
    return trial.uses().stream()
        .map(
            use ->
                ScenarioRules.isOnEvictions(use.rule())
                    ? use.rule().toString()
                    : use.describe(trial.schedule()))
        .toList();
  }

  private static String deed(Lapse lapse, String rule) {
    String vm = lapse.vm();
    String nodes = Situation.list(lapse.nodes());
    String evicted =
        lapse.victims().isEmpty()
            ? ""
            : "the scheduler evicted "
                + Situation.list(lapse.victims())
                + " from "
                + nodes
                + " for "
                + vm;
    return switch (lapse.kind()) {
      case FORBIDDEN_NODE -> "the scheduler put " + vm + " on " + nodes + ", which breaks " + rule;
      case REFUSED ->
          "the scheduler refuses " + vm + " everywhere, although the rules allow " + nodes;
      case STUCK ->
          vm
              + " still waits, although an identical new VM is placed at once, on "
              + (lapse.nodes().size() > 1 ? "one of " : "")
              + nodes;
      case ALLOWS_MORE ->
          "the scheduler allows "
              + vm
              + " on "
              + nodes
              + ", which a fresh one refuses in the same state";
      case ALLOWS_FEWER ->
          "the scheduler refuses "
              + vm
              + " on "
              + nodes
              + ", which a fresh one allows in the same state";
      case PROTECTED_VICTIM -> evicted + ", which breaks " + rule;
      case NEEDLESS_VICTIM ->
          evicted + ", which fits without evicting " + Situation.list(lapse.instead());
      case USELESS_EVICTION -> evicted + ", which still breaks " + rule + " there";
      case WORSE_VICTIMS ->
          evicted
              + ", although evicting "
              + Situation.list(lapse.instead())
              + " would have done, and "
              + rule
              + " prefers that";
    };
  }
}
