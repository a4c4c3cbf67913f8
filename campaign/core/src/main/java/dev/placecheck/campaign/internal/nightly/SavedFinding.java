package dev.placecheck.campaign.internal.nightly;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.label.Cause;
import dev.placecheck.campaign.internal.store.Field;
import dev.placecheck.model.Label;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.internal.Spelling;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a baseline says of one finding.
 *
 * @param campaigns the constraints whose campaigns found it, and so replay it
 * @param flaky whether its case may pass by chance
 * @param reason the user's text, or empty; likewise link
 */
public record SavedFinding(
    String id,
    Status status,
    String reason,
    String link,
    Label label,
    Restriction restriction,
    Cause cause,
    boolean flaky,
    List<String> campaigns,
    String summary) {
  private static final List<String> KEYS =
      List.of(
          "id",
          "status",
          "reason",
          "link",
          "label",
          "restriction",
          "cause",
          "flaky",
          "campaigns",
          "summary");

  /** An id names a file, so it must not lead out of its folder. */
  private static final Pattern ID = Pattern.compile("[\\w+][\\w+.-]{0,199}");

  static SavedFinding of(Diagnosis diagnosis, List<String> campaigns) {
    return new SavedFinding(
        diagnosis.id(),
        Status.NEW,
        "",
        "",
        diagnosis.label(),
        diagnosis.restriction(),
        diagnosis.cause(),
        diagnosis.standing() == Diagnosis.Standing.FLAKY,
        campaigns,
        diagnosis.explanation().sentence());
  }

  SavedFinding with(Status other) {
    return new SavedFinding(
        id, other, reason, link, label, restriction, cause, flaky, campaigns, summary);
  }

  SavedFinding explained(String newReason, String newLink) {
    return new SavedFinding(
        id, status, newReason, newLink, label, restriction, cause, flaky, campaigns, summary);
  }

  SavedFinding alsoFoundBy(List<String> more) {
    List<String> all =
        Stream.concat(campaigns.stream(), more.stream()).distinct().sorted().toList();
    return new SavedFinding(
        id, status, reason, link, label, restriction, cause, flaky, all, summary);
  }

  static SavedFinding read(Field field) {
    field.allowing("a finding", KEYS);
    Field id = field.required("id");
    if (!ID.matcher(id.text()).matches()) {
      throw id.error(
          Spelling.quote(id.text()) + " is not the id of a finding\nCopy it from the report.");
    }
    return new SavedFinding(
        id.text(),
        field.required("status").oneOf(Status.values()),
        field.optional("reason").map(Field::text).orElse(""),
        field.optional("link").map(Field::text).orElse(""),
        field.required("label").oneOf(Label.values()),
        field.required("restriction").oneOf(Restriction.values()),
        field.required("cause").oneOf(Cause.values()),
        field.optional("flaky").map(Field::isTrue).orElse(false),
        field.required("campaigns").texts(),
        field.required("summary").text());
  }

  void write(ObjectNode into) {
    into.put("id", id)
        .put("status", status.toString())
        .put("reason", reason)
        .put("link", link)
        .put("summary", summary)
        .put("label", label.toString())
        .put("restriction", restriction.toString())
        .put("cause", cause.toString());
    if (flaky) {
      into.put("flaky", true);
    }
    campaigns.forEach(into.putArray("campaigns")::add);
  }
}
