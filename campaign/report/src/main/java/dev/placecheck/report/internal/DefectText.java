package dev.placecheck.report.internal;

import static java.util.stream.Collectors.joining;

import dev.placecheck.campaign.internal.finding.Defect;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.finding.Oddity;

/** Puts defects into words. */
public final class DefectText {
  private DefectText() {}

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
      case ZERO_LIMIT -> "it takes a capacity or a limit of 0";
      case FLAKY -> "it does not happen each time";
      case EMPTY_ARGUMENT -> "it takes an empty argument";
      case EMPTY_CLUSTER -> "it takes an empty cluster";
      case ABSURD_QUANTITY -> "it takes an absurd quantity";
      case DEPENDS_ON_PINNING -> "it depends on how placecheck pins the plan";
      case EXPLAINED_REFUSAL -> "the scheduler logs why it refuses";
    };
  }
}
