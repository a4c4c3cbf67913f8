package dev.placecheck.scheduler.process.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import dev.placecheck.model.Action;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.internal.CaseReader;
import dev.placecheck.model.internal.Spelling;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A JSON object that a program printed. Whatever is amiss is a {@link ProgramFault}. */
final class Fields {
  static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .streamReadConstraints(StreamReadConstraints.builder().maxNestingDepth(16).build())
          .build();

  private record Plan(List<Action> actions) {}

  private final Map<String, Object> members = new LinkedHashMap<>();
  private final String place;

  private Fields(String place) {
    this.place = place;
  }

  static Fields parse(byte[] line) throws ProgramFault {
    String text = new String(line, UTF_8).replaceFirst("^\uFEFF", "").strip();
    try (JsonParser parser = JSON.createParser(text)) {
      if (parser.nextToken() == JsonToken.START_OBJECT) {
        Fields fields = object(parser, "");
        if (parser.nextToken() == null) {
          return fields;
        }
      }
      throw notAnObject(text, "");
    } catch (JsonProcessingException e) {
      throw notAnObject(
          text,
          text.startsWith("{")
              ? " (" + e.getOriginalMessage().replaceFirst("(?s)(:| \\(|, from).*", "") + ")"
              : "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (BadInputException e) {
      throw garbage(String.valueOf(e.getMessage()));
    }
  }

  private static ProgramFault notAnObject(String text, String why) {
    return garbage(
        "it printed "
            + Spelling.quote(text)
            + ", which is not one JSON object"
            + why
            + "\nPrint each message on one line, and anything else to standard error.");
  }

  private static Fields object(JsonParser parser, String place) throws IOException {
    Fields fields = new Fields(place);
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      if (parser.nextToken() != JsonToken.VALUE_NULL) {
        fields.members.put(
            key,
            place.isEmpty() && key.equals("plan")
                ? new Plan(CaseReader.readActions(parser, "its answer"))
                : value(parser, place + key + "."));
      }
    }
    return fields;
  }

  private static Object value(JsonParser parser, String place) throws IOException {
    return switch (parser.currentToken()) {
      case START_OBJECT -> object(parser, place);
      case START_ARRAY -> {
        List<Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          items.add(value(parser, place));
        }
        yield items;
      }
      case VALUE_STRING -> parser.getText();
      case VALUE_NUMBER_INT -> parser.getLongValue();
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      default -> parser.currentToken(); // No key takes a fraction, or a null in an array.
    };
  }

  static ProgramFault garbage(String message) {
    return new ProgramFault(ProgramFault.Kind.GARBAGE, message);
  }

  ProgramFault wrong(String key, String problem) {
    return garbage(Spelling.quote(place + key) + " " + problem);
  }

  Set<String> keys() {
    return members.keySet();
  }

  boolean has(String key) {
    return members.containsKey(key);
  }

  /** A misspelt key would silently widen a dialect, and so raise false alarms. */
  void allowOnly(String... known) throws ProgramFault {
    for (String key : keys()) {
      if (!List.of(known).contains(key)) {
        throw wrong(key, "is not a known key\n" + Spelling.advice(key, List.of(known)));
      }
    }
  }

  Fields object(String key) throws ProgramFault {
    return get(key, Fields.class, "an object");
  }

  String text(String key) throws ProgramFault {
    return get(key, String.class, "text");
  }

  String text(String key, String otherwise) throws ProgramFault {
    return has(key) ? text(key) : otherwise;
  }

  boolean flag(String key) throws ProgramFault {
    return has(key) && get(key, Boolean.class, "true or false");
  }

  long number(String key) throws ProgramFault {
    long number = get(key, Long.class, "a whole number");
    if (number < 0) {
      throw wrong(key, "is " + number + "\nWrite 0 or more.");
    }
    return number;
  }

  long number(String key, long otherwise) throws ProgramFault {
    return has(key) ? number(key) : otherwise;
  }

  List<Action> plan() throws ProgramFault {
    return get("plan", Plan.class, "an array of actions").actions();
  }

  List<String> texts(String key) throws ProgramFault {
    List<?> items = get(key, List.class, "an array of texts");
    if (!items.stream().allMatch(String.class::isInstance)) {
      throw wrong(key, "has an item that is not text\nWrite an array of texts.");
    }
    return items.stream().map(String.class::cast).toList();
  }

  /** Returns the constants that an array spells, in any letter case. */
  <E extends Enum<E>> List<E> choices(String key, Set<E> known) throws ProgramFault {
    List<E> chosen = new ArrayList<>();
    for (String text : texts(key)) {
      chosen.add(
          known.stream()
              .filter(constant -> constant.toString().equalsIgnoreCase(text))
              .findFirst()
              .orElseThrow(
                  () -> unknown(key, text, known.stream().map(Object::toString).toList())));
    }
    return chosen;
  }

  <E extends Enum<E>> List<E> someChoices(String key, Set<E> known) throws ProgramFault {
    List<E> chosen = choices(key, known);
    if (chosen.isEmpty()) {
      throw wrong(key, "is empty\nName at least one of " + known + ".");
    }
    return chosen;
  }

  ProgramFault unknown(String key, String value, List<String> known) {
    return wrong(key, "cannot be " + Spelling.quote(value) + "\n" + Spelling.advice(value, known));
  }

  private <T> T get(String key, Class<T> type, String expected) throws ProgramFault {
    Object value = members.get(key);
    if (!type.isInstance(value)) {
      throw wrong(
          key, (value == null ? "is missing" : "has the wrong type") + "\nWrite " + expected + ".");
    }
    return type.cast(requireNonNull(value));
  }
}
