package dev.placecheck.campaign.internal.nightly;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.placecheck.campaign.internal.check.Cause;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.finding.Remedy;
import dev.placecheck.model.Label;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.internal.json.Field;
import dev.placecheck.model.internal.spelling.Spelling;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a baseline says of one finding.
 *
 * @param campaigns the constraints whose campaigns found it, and so replay it
 * @param flaky whether its case may pass by chance
 * @param reason the user's text, or empty; likewise link
 * @param cures the remedies that have ever cured its case
 * @param shares for the last few settings, the latest last
 * @param firstSeen when the run that found it started; null in a baseline of release 1.0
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
    String summary,
    Set<Remedy> cures,
    List<Share> shares,
    @Nullable Instant firstSeen) {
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
          "summary",
          "cures",
          "shares",
          "firstSeen");

  private static final int MOST_SHARES = 4;

  /** An id names a file, so it must not lead out of its folder. */
  private static final Pattern ID = Pattern.compile("[\\w+][\\w+.-]{0,199}");

  static SavedFinding of(Diagnosis diagnosis, List<String> campaigns, Instant seen) {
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
        diagnosis.explanation().sentence(),
        diagnosis.cures(),
        List.of(),
        seen);
  }

  /** What may change once a finding is saved. */
  private final class Draft {
    Status status = status();
    String reason = reason();
    String link = link();
    List<String> campaigns = campaigns();
    Set<Remedy> cures = cures();
    List<Share> shares = shares();
  }

  private SavedFinding edited(Consumer<Draft> edit) {
    Draft draft = new Draft();
    edit.accept(draft);
    return new SavedFinding(
        id,
        draft.status,
        draft.reason,
        draft.link,
        label,
        restriction,
        cause,
        flaky,
        draft.campaigns,
        summary,
        draft.cures,
        draft.shares,
        firstSeen);
  }

  public SavedFinding with(Status other) {
    return edited(draft -> draft.status = other);
  }

  SavedFinding explained(String newReason, String newLink) {
    return edited(
        draft -> {
          draft.reason = newReason;
          draft.link = newLink;
        });
  }

  SavedFinding alsoFoundBy(List<String> more, Set<Remedy> moreCures) {
    return edited(
        draft -> {
          draft.campaigns =
              Stream.concat(campaigns.stream(), more.stream()).distinct().sorted().toList();
          draft.cures = Stream.concat(cures.stream(), moreCures.stream()).collect(toSet());
        });
  }

  /** Returns the share that it was accepted with under the settings of that one. */
  Optional<Share> shareLike(Share other) {
    return shares.stream().filter(share -> share.settings().equals(other.settings())).findFirst();
  }

  SavedFinding with(Share share) {
    List<Share> all =
        Stream.concat(
                shares.stream().filter(other -> !other.settings().equals(share.settings())),
                Stream.of(share))
            .toList();
    return share.tests() == 0
        ? this
        : edited(
            draft -> draft.shares = all.subList(Math.max(0, all.size() - MOST_SHARES), all.size()));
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
        field
            .required("status")
            .oneOf(Status.NEW, Status.KNOWN, Status.FIXED, Status.BACK, Status.DROPPED),
        field.optional("reason").map(Field::text).orElse(""),
        field.optional("link").map(Field::text).orElse(""),
        field.required("label").oneOf(Label.values()),
        field.required("restriction").oneOf(Restriction.values()),
        field.required("cause").oneOf(Cause.values()),
        field.optional("flaky").map(Field::isTrue).orElse(false),
        field.required("campaigns").texts(),
        field.required("summary").text(),
        itemsOf(field, "cures").map(item -> item.oneOf(Remedy.values())).collect(toSet()),
        itemsOf(field, "shares").map(Share::read).toList(),
        field.optional("firstSeen").map(Night::instant).orElse(null));
  }

  private static Stream<Field> itemsOf(Field field, String key) {
    return field.optional(key).stream().flatMap(list -> list.items().stream());
  }

  public void write(ObjectNode into) {
    into.put("id", id)
        .put("status", status.toString())
        .put("reason", reason)
        .put("link", link)
        .put("summary", summary)
        .put("label", label.toString())
        .put("restriction", restriction.toString())
        .put("cause", cause.toString());
    if (firstSeen != null) {
      into.put("firstSeen", firstSeen.toString());
    }
    if (flaky) {
      into.put("flaky", true);
    }
    campaigns.forEach(into.putArray("campaigns")::add);
    cures.stream().sorted().forEach(cure -> into.withArrayProperty("cures").add(cure.toString()));
    shares.forEach(share -> share.write(into.withArrayProperty("shares").addObject()));
  }
}
