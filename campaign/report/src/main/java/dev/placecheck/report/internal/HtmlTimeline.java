package dev.placecheck.report.internal;

import static java.util.stream.Collectors.toSet;

import dev.placecheck.campaign.internal.explain.Breach;
import dev.placecheck.campaign.internal.explain.Explanation;
import dev.placecheck.campaign.internal.explain.Timeline;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.model.internal.NotChecked;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import dev.placecheck.oracle.internal.Verdict;
import dev.placecheck.oracle.internal.Violation;
import dev.placecheck.oracle.internal.Witness;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Draws one judged plan as a self-contained page. */
public final class HtmlTimeline {
  /** Each strip costs a pass over the plan, and stays on screen while the lanes scroll. */
  private static final int MOST_STRIPS = 5;

  private static final int MOST_CULPRITS = 30;

  /**
   * A violated rule.
   *
   * @param names the VMs and nodes that its witness mentions
   */
  record Broken(int number, Breach breach, String meaning, List<String> names) {
    String when() {
      return Explanations.when(breach.tick());
    }
  }

  record Kept(String rule, String meaning) {}

  record Page(
      String title,
      boolean holds,
      String verdict,
      String size,
      String sentence,
      Gantt gantt,
      boolean stripsLeftOut,
      List<Broken> broken,
      List<Kept> kept,
      int keptCount,
      List<NotChecked> notChecked) {}

  private HtmlTimeline() {}

  public static String render(Oracle oracle, String title, Sample sample) {
    return render(oracle, title, sample, List.of());
  }

  /** Returns a page with the plan's chart, and every violated rule with its witness. */
  public static String render(
      Oracle oracle, String title, Sample sample, List<NotChecked> notChecked) {
    Schedule schedule = sample.trial().schedule();
    Explanation explanation = Explanations.of(oracle, sample);
    List<Violation> violations = sample.verdict().violations();
    Gantt.Culprits culprits = new Gantt.Culprits(new HashSet<>(), new HashSet<>());
    List<Broken> broken = new ArrayList<>();
    for (Witness witness : oracle.explainAll(sample.trial(), violations)) {
      Violation violation = violations.get(broken.size());
      Culprits few = Culprits.of(witness, violation.use());
      List<String> vms =
          few.vms().stream()
              .limit(MOST_CULPRITS)
              .mapToObj(vm -> schedule.vms().get((int) vm).id())
              .toList();
      List<String> nodes =
          few.nodes().stream()
              .limit(MOST_CULPRITS)
              .mapToObj(node -> schedule.nodes().get((int) node).id())
              .toList();
      culprits.vms().addAll(vms);
      culprits.nodes().addAll(nodes);
      broken.add(
          new Broken(
              broken.size() + 1,
              Breach.of(witness),
              RuleWords.meaning(violation.use().rule()).orElse(""),
              Stream.concat(nodes.stream(), vms.stream()).toList()));
    }
    Set<Use> violated = violations.stream().map(Violation::use).collect(toSet());
    List<Kept> kept =
        sample.trial().uses().stream()
            .filter(use -> !violated.contains(use))
            .map(use -> new Kept(use.describe(schedule), RuleWords.meaning(use.rule()).orElse("")))
            .toList();
    return Templates.render(
        "timeline",
        new Page(
            title,
            sample.holds(),
            sample.holds()
                ? (schedule.isScenario() ? "The scenario's initial state " : "The plan ")
                    + CaseText.holds(notChecked)
                : PlainText.count(broken.size(), "rule") + " violated",
            size(sample.trial()),
            explanation.sentence(),
            Gantt.of(
                explanation.timeline(), strips(oracle, sample, explanation.timeline()), culprits),
            violations.size() > MOST_STRIPS,
            broken,
            kept,
            kept.size(),
            notChecked));
  }

  private static List<Gantt.Strip> strips(Oracle oracle, Sample sample, Timeline ofFirst) {
    if (sample.holds()) {
      return List.of(new Gantt.Strip("spec", ofFirst.truth()));
    }
    List<Gantt.Strip> strips = new ArrayList<>();
    for (Violation violation : sample.verdict().violations().stream().limit(MOST_STRIPS).toList()) {
      Timeline timeline =
          strips.isEmpty()
              ? ofFirst
              : TimelineBuilder.of(
                  oracle, new Sample(sample.trial(), new Verdict(List.of(violation))));
      strips.add(
          new Gantt.Strip(
              (strips.size() + 1) + ". " + violation.use().rule().name(), timeline.truth()));
    }
    return strips;
  }

  private static String size(Trial trial) {
    return String.join(
        ", ",
        PlainText.count(trial.schedule().nodes().size(), "node"),
        PlainText.count(trial.schedule().vms().size(), "VM"),
        trial.schedule().isScenario()
            ? PlainText.count(trial.toCase().events().size(), "event")
            : PlainText.count(trial.schedule().steps().size(), "action"),
        PlainText.count(trial.uses().size(), "constraint"));
  }
}
