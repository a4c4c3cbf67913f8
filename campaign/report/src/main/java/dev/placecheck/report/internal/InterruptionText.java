package dev.placecheck.report.internal;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;

import dev.placecheck.campaign.internal.audit.Interruption;
import dev.placecheck.campaign.internal.audit.Recovery;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.explain.Breach;
import dev.placecheck.model.internal.NotChecked;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.StoredCase;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Use;
import dev.placecheck.oracle.internal.Witness;
import dev.placecheck.oracle.internal.execution.LateActions;
import dev.placecheck.oracle.internal.execution.MissingDependency;
import dev.placecheck.oracle.internal.execution.PlanEvent;
import dev.placecheck.oracle.internal.execution.StoppedPlans;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What {@code interrupt} prints about one plan. */
public final class InterruptionText {
  private static final int MOST_EVENTS = 30;
  private static final int MOST_RULES = 5;
  private static final int MOST_DIGITS = 15;

  private final Oracle oracle;
  private final Interruption result;
  private final Schedule schedule;
  private final PlanWords words;
  private final StringBuilder text = new StringBuilder();

  private InterruptionText(Oracle oracle, Interruption result) {
    this.oracle = oracle;
    this.result = result;
    schedule = result.plan().trial().schedule();
    words = new PlanWords(schedule);
  }

  public static String of(Oracle oracle, StoredCase stored, Interruption result) {
    List<NotChecked> notChecked = NotChecked.in(stored);
    InterruptionText page = new InterruptionText(oracle, result);
    page.line(
        0,
        stored.origin()
            + ": "
            + (!result.holds()
                ? "violated"
                : result.isPartial()
                    ? "holds as far as explored; the result is partial"
                    : CaseText.holds(notChecked)));
    page.text.append(CaseText.lines(notChecked));
    page.late(result.late());
    page.stopped(result.stopped());
    Recovery recovery = result.recovery();
    if (recovery != null) {
      page.recovery(recovery);
    }
    return page.text.toString();
  }

  private void late(LateActions late) {
    line(
        1,
        "Late actions: "
            + PlainText.count(schedule.steps().size(), "action")
            + (result.plan().byTime()
                ? " ordered by their times, "
                : " ordered by their dependencies, ")
            + PlainText.count(late.visited(), "state")
            + " visited");
    for (Witness found : oracle.explainAll(result.plan().trial(), late.asPlanned())) {
      Breach breach = Breach.of(found);
      line(2, "violated as planned, " + Explanations.when(breach.tick()) + ": " + breach.rule());
      witness(breach);
    }
    late.missing().forEach(this::missing);
    Map<Boolean, List<Use>> leftOut =
        late.leftOut().stream().collect(partitioningBy(use -> use.rule().isPlacement()));
    rules("left out, as they read clock time: ", leftOut.getOrDefault(false, List.of()));
    rules("left out, as they judge only arrivals: ", leftOut.getOrDefault(true, List.of()));
    rules(partial(), late.sampled());
  }

  private void missing(MissingDependency missing) {
    line(2, "missing dependency: " + missing.use().describe(schedule));
    List<PlanEvent> events = missing.execution();
    line(
        3,
        missing.shortest()
            ? "the shortest execution that breaks it:"
            : "an execution that breaks it; the budget ended before a shorter one was ruled out:");
    int skipped = Math.max(0, events.size() - MOST_EVENTS);
    if (skipped > 0) {
      line(4, PlainText.count(skipped, "earlier event") + ", which --json lists");
    }
    for (int i = skipped; i < events.size(); i++) {
      line(
          4,
          i + ". " + (events.get(i).ends() ? "end   " : "start ") + action(events.get(i).action()));
    }
    witness(Breach.of(oracle.explain(missing.retimed(), missing.violation())));
    missing
        .edges()
        .forEach(
            edge ->
                line(
                    3,
                    "fix:   make "
                        + action(edge.waiter())
                        + " wait for "
                        + action(edge.awaited())));
    if (!missing.mended()) {
      line(
          3, missing.edges().isEmpty() ? words.advice(missing) : "more dependencies may be needed");
    }
  }

  private void witness(Breach breach) {
    line(3, "false: " + breach.falsePart().replaceAll("\\s+", " "));
    if (!breach.values().isEmpty()) {
      line(3, "where: " + String.join(", ", breach.values()));
    }
  }

  private void stopped(StoppedPlans stopped) {
    BigInteger count = stopped.states().value();
    String digits = count.toString();
    line(
        1,
        "Stopped plans: "
            + (stopped.states().exact() ? "" : "at least ")
            + (digits.length() <= MOST_DIGITS
                ? PlainText.count(count.longValue(), "distinct state")
                : digits.charAt(0)
                    + "."
                    + digits.substring(1, 3)
                    + "e"
                    + (digits.length() - 1)
                    + " distinct states"));
    stopped
        .broken()
        .forEach(
            lapse ->
                line(
                    2,
                    lapse.use().describe(schedule)
                        + " stays broken if the plan stops "
                        + words.stop(lapse.done())));
    stopped
        .warnings()
        .forEach(
            lapse ->
                line(
                    2,
                    "warning: "
                        + lapse.use().describe(schedule)
                        + " holds before and after the plan, but not if it stops "
                        + words.stop(lapse.done())));
    rules(partial(), stopped.sampled());
  }

  private void recovery(Recovery recovery) {
    line(
        1,
        "Recovery: "
            + (recovery.complete()
                ? ""
                : "partial, a sample with seed " + result.effort().seed() + " of ")
            + PlainText.count(recovery.states(), "state")
            + ": "
            + recovery.labels().entrySet().stream()
                .map(label -> PlainText.number(label.getValue()) + " " + label.getKey())
                .collect(joining(", ")));
    for (Recovery.Attempt attempt : recovery.failures()) {
      Outcome outcome = attempt.outcome();
      line(2, outcome.label() + " when the plan stops " + words.stop(attempt.done()));
      if (outcome.answer() instanceof Answer.Unsupported unsupported) {
        line(3, unsupported.reason());
      } else {
        text.append(ExplanationText.of(Explanations.of(oracle, Mode.FREE, outcome)).indent(4));
      }
    }
  }

  private String partial() {
    return "partial, sampled with seed "
        + result.effort().seed()
        + " past "
        + PlainText.count(result.effort().budget(), "state")
        + ": ";
  }

  /** Names every spec, and its uses if they are few. */
  private void rules(String heading, List<Use> uses) {
    if (uses.size() > MOST_RULES) {
      line(
          2,
          heading
              + uses.stream()
                  .collect(groupingBy(use -> use.rule().name(), TreeMap::new, counting()))
                  .entrySet()
                  .stream()
                  .map(rule -> rule.getKey() + " (" + PlainText.count(rule.getValue(), "use") + ")")
                  .collect(joining(", ")));
    } else if (!uses.isEmpty()) {
      line(2, heading + uses.stream().map(use -> use.describe(schedule)).collect(joining(", ")));
    }
  }

  private String action(int position) {
    return "plan[" + position + "] " + words.action(position);
  }

  private void line(int depth, String line) {
    text.append("  ".repeat(depth)).append(PlainText.line(line)).append('\n');
  }
}
