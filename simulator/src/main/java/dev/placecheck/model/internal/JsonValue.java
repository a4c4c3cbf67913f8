package dev.placecheck.model.internal;

import static dev.placecheck.model.internal.Spelling.quote;

import dev.placecheck.model.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A JSON value that knows where it was written, and refuses to be read as another type. */
final class JsonValue {
  /** A number that is no 64-bit integer, kept as written. */
  record OtherNumber(String text) {}

  private final String file;
  private final int line;
  private final int column;
  private final @Nullable JsonValue parent;
  private final Object keyOrIndex;
  private final @Nullable Object content;

  /** The content is a scalar, or an empty list or map that {@link #add} fills. */
  JsonValue(
      String file,
      int line,
      int column,
      @Nullable JsonValue parent,
      Object keyOrIndex,
      @Nullable Object content) {
    this.file = file;
    this.line = line;
    this.column = column;
    this.parent = parent;
    this.keyOrIndex = keyOrIndex;
    this.content = content;
  }

  void add(JsonValue child) {
    if (!(child.keyOrIndex instanceof String key)) {
      items().add(child);
    } else if (members().put(key, child) != null) {
      throw child.error("the key " + quote(key) + " is given twice\nKeep one of them.");
    }
  }

  boolean isArray() {
    return content instanceof List;
  }

  boolean isText() {
    return content instanceof String;
  }

  boolean isNumber() {
    return content instanceof Long || content instanceof OtherNumber;
  }

  String text() {
    if (content instanceof String text) {
      return text;
    }
    throw mismatch("text in double quotes");
  }

  long integer() {
    if (content instanceof Long number) {
      return number;
    }
    if (content instanceof OtherNumber) {
      throw error(
          describe()
              + " is not a 64-bit whole number\nWrite at most 18 digits, with no fraction or exponent.");
    }
    throw mismatch("a whole number");
  }

  boolean bool() {
    if (content instanceof Boolean truth) {
      return truth;
    }
    throw mismatch("true or false");
  }

  /** Returns the constant that this text spells, in any letter case. */
  <E extends Enum<E>> E oneOf(String what, E[] constants) {
    String text = text();
    for (E constant : constants) {
      if (constant.toString().equalsIgnoreCase(text)) {
        return constant;
      }
    }
    List<String> known = Arrays.stream(constants).map(Object::toString).toList();
    throw error(quote(text) + " is not " + what + "\n" + Spelling.advice(text, known));
  }

  <T> List<T> list(Function<JsonValue, T> reader) {
    List<T> values = new ArrayList<>(items().size());
    for (JsonValue item : items()) {
      values.add(reader.apply(item));
    }
    return List.copyOf(values);
  }

  <T> Map<String, T> map(Function<JsonValue, T> reader) {
    Map<String, T> values = new LinkedHashMap<>();
    members().forEach((key, member) -> values.put(key, reader.apply(member)));
    return values;
  }

  /** Refuses any other key; {@code what} names this object in the message. */
  void allowKeys(String what, List<String> keys) {
    for (Map.Entry<String, JsonValue> member : members().entrySet()) {
      String key = member.getKey();
      if (!keys.contains(key)) {
        throw member
            .getValue()
            .error(quote(key) + " is not a key of " + what + "\n" + Spelling.advice(key, keys));
      }
    }
  }

  JsonValue required(String key) {
    JsonValue member = members().get(key);
    if (member == null) {
      throw error("the key " + quote(key) + " is missing\nAdd it to this object.");
    }
    return member;
  }

  /** Returns that member, unless it is absent or null. */
  Optional<JsonValue> optional(String key) {
    return Optional.ofNullable(members().get(key)).filter(member -> member.content != null);
  }

  /** Returns the error, at the position of its place or of the nearest value around that place. */
  BadInputException error(CaseProblem problem) {
    String prefix = place().isEmpty() ? "" : place() + ".";
    String place = prefix + problem.place();
    return new BadInputException(nearest(place).position() + place + ": " + problem.message());
  }

  BadInputException error(String message) {
    return new BadInputException(position() + (place().isEmpty() ? "" : place() + ": ") + message);
  }

  BadInputException mismatch(String expected) {
    return error("found " + describe() + "\nWrite " + expected + " here.");
  }

  /** Returns the path to a member of the object at that place. */
  static String memberPlace(String place, String key) {
    if (!key.matches("[\\p{L}\\p{N}_-]{1,60}")) {
      return place + "[" + quote(key) + "]";
    }
    return place.isEmpty() ? key : place + "." + key;
  }

  private JsonValue nearest(String place) {
    Iterable<JsonValue> children =
        isArray() ? items() : content instanceof Map ? members().values() : List.of();
    for (JsonValue child : children) {
      String own = child.place();
      if (place.equals(own) || place.startsWith(own + ".") || place.startsWith(own + "[")) {
        return child.nearest(place);
      }
    }
    return this;
  }

  private String position() {
    return file + ":" + line + ":" + column + ": ";
  }

  private String place() {
    if (parent == null) {
      return keyOrIndex.toString();
    }
    return keyOrIndex instanceof String key
        ? memberPlace(parent.place(), key)
        : parent.place() + "[" + keyOrIndex + "]";
  }

  private String describe() {
    if (content instanceof String text) {
      return "the text " + quote(text);
    }
    if (content instanceof OtherNumber number) {
      return number.text();
    }
    return isArray() ? "an array" : content instanceof Map ? "an object" : String.valueOf(content);
  }

  @SuppressWarnings("unchecked") // Only add() fills the list.
  private List<JsonValue> items() {
    if (content instanceof List<?> items) {
      return (List<JsonValue>) items;
    }
    throw mismatch("an array, [...],");
  }

  @SuppressWarnings("unchecked") // Only add() fills the map.
  private Map<String, JsonValue> members() {
    if (content instanceof Map<?, ?> members) {
      return (Map<String, JsonValue>) members;
    }
    throw mismatch("an object, {...},");
  }
}
