package dev.placecheck.report.internal;

import dev.placecheck.campaign.internal.check.Cause;
import dev.placecheck.campaign.internal.explain.Breach;
import dev.placecheck.campaign.internal.explain.Explanation;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.campaign.internal.store.RunFolder;
import dev.placecheck.model.Case;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.internal.CaseWriter;
import dev.placecheck.model.internal.StoredCase;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A finding, for the template {@code finding}.
 *
 * @param number its defect's place on the page, from 1, and its own within that unless it leads
 * @param status null without a history
 */
record FindingCard(
    String number,
    boolean leads,
    Finding finding,
    History.@Nullable Status status,
    ShownCommand replay) {
  private static final Pattern WEB_ADDRESS = Pattern.compile("(?i)https?://[^\\s\\p{C}]+");
  private static final int LARGEST_CASE_SHOWN = 100;

  Diagnosis diagnosis() {
    return finding.witness();
  }

  /** Returns the file of its smallest case, if a more ordinary one is shown; otherwise nothing. */
  String smallestFile() {
    String smallest = RunFolder.fileOf(finding.diagnosis());
    return smallest.equals(file()) ? "" : smallest;
  }

  Explanation explanation() {
    return diagnosis().explanation();
  }

  /** A suspect, with its package. */
  record Place(String name, String why) {}

  List<Place> places() {
    return (explanation().suspects().isEmpty() ? finding.diagnosis() : diagnosis())
        .explanation().suspects().stream()
            .map(
                at ->
                    new Place(
                        at.className().substring(0, at.className().lastIndexOf('.') + 1)
                            + DefectText.place(at),
                        at.why()))
            .toList();
  }

  boolean alarming() {
    return status == null || status.alarming();
  }

  boolean linksToTheWeb() {
    return status != null && WEB_ADDRESS.matcher(status.link()).matches();
  }

  String cases() {
    return ExplanationText.cases(finding);
  }

  Cause cause() {
    return ExplanationText.cause(diagnosis());
  }

  String kind() {
    return ExplanationText.kind(diagnosis());
  }

  List<DiffText.SideAnswer> answers() {
    return DiffText.answers(diagnosis());
  }

  String firstAt() {
    return DiffText.firstAt(diagnosis()).orElse("");
  }

  String when() {
    Breach breach = explanation().breach();
    return breach == null ? "" : Explanations.when(breach.tick());
  }

  String caveat() {
    return ExplanationText.caveat(diagnosis()).orElse("");
  }

  boolean discrete() {
    return diagnosis().restriction() == Restriction.DISCRETE;
  }

  Gantt gantt() {
    return Gantt.of(explanation().timeline());
  }

  String file() {
    return RunFolder.fileOf(diagnosis());
  }

  /** Returns the case itself, so that the page can travel alone; nothing if it is large. */
  String json() {
    Case example = diagnosis().example();
    return example.nodes().size() + example.vms().size() > LARGEST_CASE_SHOWN
        ? ""
        : CaseWriter.pretty(new StoredCase(example, null, null, Map.of(), file()));
  }
}
