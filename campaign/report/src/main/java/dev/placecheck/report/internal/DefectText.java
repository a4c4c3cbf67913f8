package dev.placecheck.report.internal;

import static java.util.stream.Collectors.joining;

import dev.placecheck.campaign.internal.explain.Suspect;
import dev.placecheck.campaign.internal.finding.Defect;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.finding.Oddity;
import java.util.List;
import java.util.function.Function;

/** Puts defects into words. */
public final class DefectText {
  private static final int MOST_IN_FULL = 5;
  private static final int MOST_SUSPECTS = 3;

  private DefectText() {}

  /**
   * Explains the first few defects in full, and gives a line to each other.
   *
   * @param replay gives the command that replays a case
   */
  public static String of(List<Defect> defects, Function<Diagnosis, String> replay) {
    StringBuilder text = new StringBuilder();
    Table others = new Table("rll");
    for (int rank = 1; rank <= defects.size(); rank++) {
      Defect defect = defects.get(rank - 1);
      if (rank <= MOST_IN_FULL) {
        String place = rank + " of " + defects.size() + ". ";
        text.append(
                ExplanationText.of(
                    defect.lead(),
                    replay.apply(defect.lead().diagnosis()),
                    facts -> add(facts, defect, place)))
            .append('\n');
      } else {
        others.row(rank + ".", defect.ids().get(0), inBrief(defect));
      }
    }
    return defects.size() <= MOST_IN_FULL
        ? text.toString()
        : text + "The other defects, which the report explains:\n" + others + "\n";
  }

  private static void add(Table facts, Defect defect, String place) {
    ExplanationText.add(
        facts,
        "logged:",
        ExplanationText.brief(defect.lead().diagnosis().explanation().log().stream()));
    ExplanationText.add(
        facts,
        "see:",
        defect.suspects().stream()
            .limit(MOST_SUSPECTS)
            .map(suspect -> place(suspect) + ": " + suspect.why())
            .toList());
    facts.row("rank:", place + reason(defect));
    ExplanationText.add(facts, "also:", defect.ids().stream().skip(1).toList());
  }

  private static String inBrief(Defect defect) {
    return reason(defect)
        + defect.suspects().stream()
            .findFirst()
            .map(suspect -> " See " + place(suspect) + ".")
            .orElse("")
        + (defect.ids().size() == 1
            ? ""
            : defect.ids().stream().skip(1).collect(joining(", ", " Also ", ".")));
  }

  /** Names a suspect without its package, as in "Ban.inject:12". */
  static String place(Suspect suspect) {
    return suspect.className().substring(suspect.className().lastIndexOf('.') + 1)
        + (suspect.method().isEmpty() ? "" : "." + suspect.method())
        + (suspect.line() > 0 ? ":" + suspect.line() : "");
  }

  /** Says, in one sentence, why a defect ranks where it does. */
  public static String reason(Defect defect) {
    Diagnosis lead = defect.lead().diagnosis();
    return harm(lead)
        + (defect.oddities().isEmpty()
            ? " on an ordinary cluster."
            : defect.oddities().stream()
                .map(DefectText::of)
                .collect(joining(", and ", ", but ", ".")));
  }

  private static String harm(Diagnosis diagnosis) {
    if (diagnosis.explanation().replies() != null) {
      return "The sides differ";
    }
    return switch (diagnosis.label()) {
      case UNDER_FILTERING -> "What the spec forbids is accepted";
      case OVER_FILTERING -> "What the spec allows is refused";
      case WRONG_CHOICE -> "A worse choice is made than the spec asks for";
      default -> "The scheduler crashes";
    };
  }

  private static String of(Oddity oddity) {
    return switch (oddity) {
      case STARTS_VIOLATED -> "the constraint is violated from the start";
      case ZERO_LIMIT -> "its case has a capacity or a limit of 0";
      case FLAKY -> "it does not happen each time";
      case EMPTY_ARGUMENT -> "its case has an empty argument";
      case EMPTY_CLUSTER -> "its cluster has no node or no VM";
      case ABSURD_QUANTITY -> "its case has an absurd quantity";
      case DEPENDS_ON_PINNING -> "it depends on how placecheck pins the plan";
      case EXPLAINED_REFUSAL -> "the scheduler logs why it refuses";
    };
  }
}
