package dev.placecheck.campaign.internal.nightly;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.placecheck.model.internal.json.Field;
import dev.placecheck.model.internal.spelling.Spelling;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.List;

/**
 * One point of a trend.
 *
 * @param started tells the run from all others, however often it is resumed
 * @param series the same for runs on the same constraints with the same settings
 * @param fresh the findings that nobody has accepted
 * @param waiting those of them that an earlier run recorded
 */
public record Night(
    Instant started,
    String series,
    long tests,
    int fresh,
    int waiting,
    int known,
    int back,
    int fixed) {
  static Night read(Field field) {
    field.allowing(
        "a night",
        List.of("started", "series", "tests", "new", "waiting", "known", "back", "fixed"));
    return new Night(
        instant(field.required("started")),
        field.required("series").text(),
        field.required("tests").number(),
        (int) field.required("new").number(),
        field.optional("waiting").map(count -> (int) count.number()).orElse(0),
        (int) field.required("known").number(),
        (int) field.required("back").number(),
        (int) field.required("fixed").number());
  }

  static Instant instant(Field field) {
    try {
      return Instant.parse(field.text());
    } catch (DateTimeParseException e) {
      throw field.error(
          Spelling.quote(field.text()) + " is not a time\nWrite it as in 2030-01-31T02:00:00Z.");
    }
  }

  public void write(ObjectNode into) {
    into.put("started", started.toString())
        .put("series", series)
        .put("tests", tests)
        .put("new", fresh)
        .put("waiting", waiting)
        .put("known", known)
        .put("back", back)
        .put("fixed", fixed);
  }
}
