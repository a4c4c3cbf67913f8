package dev.placecheck.report.internal;

import static java.util.stream.Collectors.joining;

import dev.placecheck.campaign.internal.check.Conclusion;
import dev.placecheck.campaign.internal.check.Evidence;
import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.check.RefusalCheck;
import dev.placecheck.campaign.internal.explain.Breach;
import dev.placecheck.campaign.internal.replay.InstanceSolver;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.model.Label;
import dev.placecheck.model.internal.Expectation;
import dev.placecheck.model.internal.NotChecked;
import dev.placecheck.model.internal.StoredCase;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Violation;
import dev.placecheck.oracle.internal.Witness;
import dev.placecheck.scheduler.Mode;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code check} and {@code replay} print about one case. */
public final class CaseText {
  private CaseText() {}

  /** Lists every rule that fails, each with its witness, and draws the first. */
  public static String ofCheck(
      Oracle oracle, StoredCase stored, Sample sample, Conclusion conclusion) {
    Expectation expect = stored.expect();
    StringBuilder text =
        new StringBuilder(
            heading(
                stored,
                sample.holds() ? holds(NotChecked.in(stored)) : "violated",
                expect == null || expect.holds() == null
                    ? null
                    : new Expectation(expect.holds(), null),
                conclusion));
    if (sample.holds()) {
      return text
          + (sample.trial().schedule().isScenario()
              ? ExplanationText.of(Explanations.of(oracle, sample))
              : "");
    }
    text.append(ExplanationText.of(Explanations.of(oracle, sample)));
    List<Violation> violations = sample.verdict().violations();
    for (Witness other :
        oracle.explainAll(sample.trial(), violations.subList(1, violations.size()))) {
      Breach breach = Breach.of(other);
      text.append(
              PlainText.line("  Also " + Explanations.when(breach.tick()) + ": " + breach.rule())
                  + "\n")
          .append(PlainText.line("    false: " + breach.falsePart().replaceAll("\\s+", " ")) + "\n")
          .append(
              breach.values().isEmpty()
                  ? ""
                  : PlainText.line("    where: " + String.join(", ", breach.values())) + "\n");
    }
    return text.toString();
  }

  public static String ofReplay(
      Examiner examiner, StoredCase stored, Outcome outcome, Conclusion conclusion) {
    String heading =
        heading(
            stored,
            outcome.label()
                + (outcome.trial().schedule().isScenario()
                    ? outcome.label().isDefect() && !outcome.isOfTheSpec()
                        ? " (the check '" + outcome.evidence().check() + "')"
                        : ""
                    : " (the plan "
                        + (outcome.asked().holds() ? holds(NotChecked.in(stored)) : "is violated")
                        + ")"),
            stored.expect(),
            conclusion);
    if (!refusal(outcome).isEmpty()) {
      return heading + refusal(outcome);
    }
    return outcome.label() == Label.SUCCESS && !outcome.trial().schedule().isScenario()
        ? heading
        : heading + ExplanationText.of(Explanations.NARRATOR.remarked(examiner, outcome));
  }

  /**
   * Says what came of an instance that has no plan. Nothing is asked again, as that would not be
   * the file.
   */
  public static String ofInstance(Oracle oracle, StoredCase stored, Outcome outcome) {
    Sample returned = outcome.returned();
    boolean unsolved = outcome.label() == Label.SUCCESS && returned == null;
    String heading =
        heading(
            stored,
            unsolved
                ? "no solution"
                : outcome.label()
                    + (returned == null
                        ? ""
                        : " (the plan "
                            + (returned.holds() ? holds(NotChecked.in(stored)) : "is violated")
                            + ")"),
            null,
            Conclusion.NOTHING_FOUND);
    if (outcome.label() == Label.SUCCESS) {
      return heading + refusal(outcome);
    }
    if (returned != null || outcome.label() == Label.OVER_FILTERING) {
      return heading + ExplanationText.of(Explanations.of(oracle, Mode.FREE, outcome));
    }
    return heading
        + Stream.concat(
                Stream.of("  " + Explanations.answer(Mode.FREE, outcome.answer())),
                outcome.framesThatMatter().stream()
                    .limit(Explanations.MOST_FRAMES)
                    .map(frame -> "    at " + frame))
            .map(line -> PlainText.line(line) + "\n")
            .collect(joining());
  }

  /** Says why a refusal stands, if it does. */
  private static String refusal(Outcome outcome) {
    Evidence evidence = outcome.evidence();
    if (evidence instanceof RefusalCheck.ByDesign design) {
      return PlainText.line(
              "  The scheduler found no solution. There is one, but none was found within its documented limit: "
                  + design.limit()
                  + ".")
          + "\n";
    }
    if (evidence instanceof InstanceSolver.SolvableInPart) {
      return "  The scheduler found no solution. A valid plan exists for what is modelled, but the rest of the file may rule it out.\n";
    }
    return !(evidence instanceof RefusalCheck.Upheld upheld)
        ? ""
        : upheld.proved()
            ? "  The scheduler found no solution, and a complete search proves that there is none.\n"
            : "  The scheduler found no solution. A search found none either, but could not try every plan.\n";
  }

  private static String heading(
      StoredCase stored, String result, @Nullable Expectation expect, Conclusion conclusion) {
    String expected =
        expect == null
            ? ""
            : conclusion == Conclusion.NOTHING_FOUND
                ? ", as expected"
                : ", but the file expects " + describe(expect);
    return PlainText.line(stored.origin() + ": " + result + expected)
        + "\n"
        + lines(NotChecked.in(stored));
  }

  /** Returns the words for a plan that breaks nothing that was checked. */
  static String holds(List<NotChecked> notChecked) {
    return notChecked.isEmpty()
        ? "holds"
        : "holds in part, with " + PlainText.count(notChecked.size(), "rule") + " not checked";
  }

  public static String lines(List<NotChecked> notChecked) {
    return notChecked.stream().map(rule -> PlainText.line("  " + rule) + "\n").collect(joining());
  }

  private static String describe(Expectation expect) {
    Boolean holds = expect.holds();
    return Stream.of(
            expect.label(), holds == null ? null : holds ? "a plan that holds" : "a violation")
        .filter(Objects::nonNull)
        .map(String::valueOf)
        .collect(joining(" and "));
  }
}
