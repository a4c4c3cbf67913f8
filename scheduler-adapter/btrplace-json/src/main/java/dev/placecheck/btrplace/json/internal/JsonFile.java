package dev.placecheck.btrplace.json.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.internal.json.Field;
import dev.placecheck.model.internal.json.Notation;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.zip.GZIPInputStream;

/** Opens a file that may be gzipped, and reads it if it is one of BtrPlace's. */
final class JsonFile extends Notation {
  static final int MAX_BYTES = 128 << 20;
  static final int MAX_TOKENS = 8_000_000;
  static final int MAX_DEPTH = 32;
  private static final int LONGEST_QUOTE = 40;

  private static final Set<String> KEYS = Set.of("model", "origin", "actions", "objective");
  private static final Set<String> CASE_KEYS = Set.of("format", "nodes", "vms", "plan");

  private static final JsonFactory JSON =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxDocumentLength(MAX_BYTES)
                  .maxTokenCount(MAX_TOKENS)
                  .maxNestingDepth(MAX_DEPTH)
                  .build())
          .build();

  private JsonFile(Path file) {
    super(file.toString());
  }

  /** Returns nothing for any other file, a pipe included: looking into one would use it up. */
  static Optional<Field> read(Path file) {
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      return Optional.empty();
    }
    try {
      if (!isGzipped(file) && !startsLikeBtrPlace(file)) {
        return Optional.empty();
      }
      try (InputStream in = open(file);
          JsonParser parser = JSON.createParser(in)) {
        parser.nextToken();
        Field root = new JsonFile(file).read(parser, "");
        if (parser.nextToken() != null) {
          throw new JsonParseException(parser, "Trailing token", parser.currentTokenLocation());
        }
        return Optional.of(root);
      }
    } catch (StreamConstraintsException e) {
      throw new BadInputException(
          file
              + ": the file is too large or too deeply nested\nUnzipped, it may have "
              + (MAX_BYTES >> 20)
              + " MiB, "
              + MAX_TOKENS
              + " tokens and "
              + MAX_DEPTH
              + " levels.",
          e);
    } catch (JsonProcessingException e) {
      JsonLocation where = e.getLocation();
      throw new BadInputException(
          file
              + (where == null ? "" : ":" + where.getLineNr() + ":" + where.getColumnNr())
              + ": not valid JSON: "
              + e.getOriginalMessage().replaceFirst("(?s)(: | \\().*", "")
              + "\nCheck that the file is whole, and holds one instance or one plan.",
          e);
    } catch (IOException e) {
      throw new BadInputException(
          file + ": cannot be read (" + e.getMessage() + ")\nCheck that the file is whole.", e);
    }
  }

  static Field parse(String text, Path origin) {
    try (JsonParser parser = JSON.createParser(text)) {
      parser.nextToken();
      return new JsonFile(origin).read(parser, "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean startsLikeBtrPlace(Path file) throws IOException {
    try (InputStream in = open(file);
        JsonParser parser = JSON.createParser(in)) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        return false;
      }
      for (String key = parser.nextFieldName();
          key != null && !CASE_KEYS.contains(key);
          key = parser.nextFieldName()) {
        if (KEYS.contains(key)) {
          return true;
        }
        parser.nextToken();
        parser.skipChildren();
      }
      return false;
    } catch (JsonProcessingException | CharConversionException leftToTheCaseReader) {
      return false;
    }
  }

  private static boolean isGzipped(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return (in.read() | in.read() << 8) == GZIPInputStream.GZIP_MAGIC;
    }
  }

  private static InputStream open(Path file) throws IOException {
    return isGzipped(file)
        ? new GZIPInputStream(Files.newInputStream(file))
        : Files.newInputStream(file);
  }

  @Override
  protected boolean nullIsMissing() {
    return true;
  }

  @Override
  protected String prefix(Field field) {
    return origin + ": " + (field.place().isEmpty() ? "" : field.place() + ": ");
  }

  @Override
  protected BadInputException mismatch(Field field, Shape wanted) {
    return expected(field, wanted.words);
  }

  @Override
  protected String missingKey(Field owner, String key) {
    return keyName(key)
        + " is missing\nWrite the file with BtrPlace's JSON module, version 1.9 or later.";
  }

  static BadInputException expected(Field field, String wanted) {
    String found = BtrPlaceJson.tree(field).toString();
    String shown =
        found.length() > LONGEST_QUOTE ? found.substring(0, LONGEST_QUOTE) + "..." : found;
    return field.error("found " + shown + "\nWrite " + wanted + " here.");
  }
}
