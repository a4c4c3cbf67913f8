package dev.placecheck.scheduler.ganeti.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** JSON as maps and lists. */
final class JsonTrees {
  private static final JsonFactory JSON = new JsonFactory();

  private JsonTrees() {}

  /** Takes keys and values in turn. */
  static Map<String, Object> object(Object... pairs) {
    Map<String, Object> object = new LinkedHashMap<>();
    for (int i = 0; i < pairs.length; i += 2) {
      object.put(pairs[i].toString(), pairs[i + 1]);
    }
    return object;
  }

  /** Lays values over an object's own: objects are merged, and lists joined. */
  static Map<String, Object> overlaid(Map<?, ?> base, Map<?, ?> over) {
    Map<String, Object> both = new LinkedHashMap<>();
    Stream.of(base, over)
        .forEach(
            each ->
                each.forEach((key, value) -> both.merge(key.toString(), value, JsonTrees::merged)));
    return both;
  }

  private static Object merged(Object own, Object over) {
    if (own instanceof Map<?, ?> first && over instanceof Map<?, ?> second) {
      return overlaid(first, second);
    }
    if (own instanceof List<?> first && over instanceof List<?> second) {
      return Stream.concat(first.stream(), second.stream()).toList();
    }
    // A mapping writes a ratio as a number with a unit, such as 150e-2.
    return own instanceof Number && over.toString().matches("\\d+e-\\d")
        ? new BigDecimal(over.toString())
        : over;
  }

  static String text(Object tree) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = JSON.createGenerator(text).useDefaultPrettyPrinter()) {
      write(out, tree);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void write(JsonGenerator out, Object value) throws IOException {
    if (value instanceof Map<?, ?> object) {
      out.writeStartObject();
      for (Map.Entry<?, ?> member : object.entrySet()) {
        out.writeFieldName(member.getKey().toString());
        write(out, member.getValue());
      }
      out.writeEndObject();
    } else if (value instanceof List<?> items) {
      out.writeStartArray();
      for (Object item : items) {
        write(out, item);
      }
      out.writeEndArray();
    } else {
      out.writeObject(value);
    }
  }
}
