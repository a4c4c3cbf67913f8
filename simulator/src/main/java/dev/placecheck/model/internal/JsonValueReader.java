package dev.placecheck.model.internal;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.placecheck.model.BadInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import org.jspecify.annotations.Nullable;

/** Builds one {@link JsonValue} from a parser's tokens, within the limits on size and nesting. */
final class JsonValueReader {
  static final int MAX_DEPTH = 16;
  static final int MAX_VALUES = 4_000_000;

  private final JsonParser parser;
  private final String file;
  private final int linesBefore;
  private int values;

  /** The parser's first line is line {@code linesBefore + 1} of the file. */
  JsonValueReader(JsonParser parser, String file, int linesBefore) {
    this.parser = parser;
    this.file = file;
    this.linesBefore = linesBefore;
  }

  /** Reads the value that starts at the current token, or at the next if there is none yet. */
  JsonValue read(String place) throws IOException {
    boolean beforeValue = !parser.hasCurrentToken() || parser.hasToken(JsonToken.FIELD_NAME);
    if (beforeValue && parser.nextToken() == null) {
      throw error(
          parser.currentLocation(),
          "there is no case, the text is empty\nWrite a case as a JSON object.");
    }
    return value(null, place, 1);
  }

  /** Reads a value that is all of the text. */
  JsonValue readAll() throws IOException {
    try {
      JsonValue root = read("");
      if (parser.nextToken() != null) {
        throw error(
            parser.currentTokenLocation(),
            "more text follows the case\nKeep one case in a .json file, or one a line in a .jsonl file.");
      }
      return root;
    } catch (JsonProcessingException e) {
      JsonLocation where = e.getLocation() == null ? parser.currentLocation() : e.getLocation();
      throw error(
          where,
          "not valid JSON: "
              + cause(e)
              + "\nCheck the quotes, commas and brackets up to here. In a .jsonl file, a case takes one line.");
    }
  }

  /** Jackson's messages go on to name its own settings, which a user cannot change. */
  private static String cause(JsonProcessingException e) {
    String message = e.getOriginalMessage();
    if (message.startsWith("Unexpected end-of-input")) {
      return "the text ends before the case does";
    }
    return message
        .replaceFirst(
            "(?s)( \\(for \\w+ starting| \\(not recognized as|: enable `|, from `| \\(consider enabling).*",
            "")
        .replaceAll("\\p{Cc}", " ");
  }

  private JsonValue value(@Nullable JsonValue parent, Object keyOrIndex, int depth)
      throws IOException {
    JsonLocation where = parser.currentTokenLocation();
    JsonToken token = parser.currentToken();
    if (depth > MAX_DEPTH) {
      throw error(
          where,
          "values nest more than "
              + MAX_DEPTH
              + " deep\nNo part of a case needs that; check the brackets.");
    }
    if (++values > MAX_VALUES) {
      throw error(
          where, "the case has more than " + MAX_VALUES + " values\nSplit it into smaller cases.");
    }
    JsonValue value =
        new JsonValue(
            file,
            linesBefore + where.getLineNr(),
            where.getColumnNr(),
            parent,
            keyOrIndex,
            content(token));
    if (token == JsonToken.START_ARRAY) {
      for (int index = 0; parser.nextToken() != JsonToken.END_ARRAY; index++) {
        value.add(value(value, index, depth + 1));
      }
    } else if (token == JsonToken.START_OBJECT) {
      for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
        parser.nextToken();
        value.add(value(value, key, depth + 1));
      }
    }
    return value;
  }

  private @Nullable Object content(JsonToken token) throws IOException {
    return switch (token) {
      case START_ARRAY -> new ArrayList<JsonValue>();
      case START_OBJECT -> new LinkedHashMap<String, JsonValue>();
      case VALUE_STRING -> parser.getText();
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      case VALUE_NUMBER_INT ->
          parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
              ? new JsonValue.OtherNumber(parser.getText())
              : (Object) parser.getLongValue();
      case VALUE_NUMBER_FLOAT -> new JsonValue.OtherNumber(parser.getText());
      case VALUE_NULL -> null;
      default -> throw new IllegalStateException("The parser is at " + token + ", not at a value");
    };
  }

  private BadInputException error(JsonLocation where, String message) {
    return new BadInputException(
        file
            + ":"
            + (linesBefore + where.getLineNr())
            + ":"
            + Math.max(1, where.getColumnNr())
            + ": "
            + message);
  }
}
