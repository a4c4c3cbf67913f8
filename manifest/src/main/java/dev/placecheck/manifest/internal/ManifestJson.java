package dev.placecheck.manifest.internal;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.deser.DeserializationProblemHandler;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.internal.spelling.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** Manifests and their changes as JSON. The text depends on the content alone, so it suits git. */
public final class ManifestJson {
  static final int MAX_BYTES = 16 << 20;
  private static final int CHANGES_FORMAT = 1;
  private static final String ADVICE = "\nName a file that 'placecheck describe' wrote.";

  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(
              DeserializationFeature.READ_ENUMS_USING_TO_STRING,
              DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS,
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
          .defaultPrettyPrinter(
              new DefaultPrettyPrinter(
                      Separators.createDefaultInstance()
                          .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                          .withArrayEmptySeparator(""))
                  .withObjectIndenter(new DefaultIndenter("  ", "\n")))
          .enable(SerializationFeature.INDENT_OUTPUT)
          .build();

  private ManifestJson() {}

  public static String write(Manifest manifest) {
    return text(manifest);
  }

  public static String write(List<ManifestChange> changes) {
    ObjectNode root =
        MAPPER
            .createObjectNode()
            .put("format", CHANGES_FORMAT)
            .put("compatible", changes.stream().noneMatch(ManifestChange::breaks));
    ArrayNode listed = root.putArray("changes");
    changes.forEach(
        change ->
            listed.add(MAPPER.<ObjectNode>valueToTree(change).put("breaks", change.breaks())));
    return text(root);
  }

  private static String text(Object value) {
    try {
      return MAPPER.writeValueAsString(value) + "\n";
    } catch (JsonProcessingException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Reads a manifest from a file or a pipe, or throws a {@link BadInputException}. */
  public static Manifest read(Path file) {
    return read(file, notice -> {});
  }

  /** Also tells of unknown keys. They are no error: a misspelt key shows as a missing one. */
  public static Manifest read(Path file, Consumer<String> notices) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] json = in.readNBytes(MAX_BYTES + 1);
      if (json.length > MAX_BYTES) {
        throw new BadInputException(
            file + ": the file is larger than " + (MAX_BYTES >> 20) + " MiB" + ADVICE);
      }
      checkFormat(file, MAPPER.readTree(json));
      UnknownKeys unknown = new UnknownKeys();
      Manifest manifest = MAPPER.readerFor(Manifest.class).withHandler(unknown).readValue(json);
      unknown.keys.forEach(
          key ->
              notices.accept(
                  file + ": the key " + Spelling.quote(key) + " is unknown, and ignored"));
      return manifest;
    } catch (JsonProcessingException e) {
      JsonLocation where = e.getLocation();
      throw new BadInputException(
          file
              + (where == null ? "" : ":" + where.getLineNr() + ":" + where.getColumnNr())
              + ": "
              + mistake(e)
              + ADVICE,
          e);
    } catch (IOException e) {
      throw new BadInputException(
          file
              + ": "
              + (e instanceof NoSuchFileException
                  ? "no such file"
                  : "cannot be read: " + e.getMessage())
              + ADVICE,
          e);
    }
  }

  private static final class UnknownKeys extends DeserializationProblemHandler {
    final Set<String> keys = new LinkedHashSet<>();

    @Override
    public boolean handleUnknownProperty(
        DeserializationContext context,
        JsonParser parser,
        JsonDeserializer<?> reader,
        Object owner,
        String key)
        throws IOException {
      keys.add(key);
      parser.skipChildren();
      return true;
    }
  }

  private static void checkFormat(Path file, JsonNode tree) {
    int format = tree.path("format").asInt();
    if (format > Manifest.FORMAT) {
      throw new BadInputException(
          file
              + " has format "
              + format
              + ", and this version reads up to "
              + Manifest.FORMAT
              + "\nUse a newer placecheck.");
    }
    if (format < 1 || !tree.has("specs")) {
      throw new BadInputException(
          file
              + ": "
              + (tree.isMissingNode()
                  ? "the file is empty"
                  : "this is not a manifest, with \"format\" and \"specs\"")
              + ADVICE);
    }
  }

  /** Jackson's own messages name Java classes and settings. */
  private static String mistake(JsonProcessingException e) {
    if (!(e instanceof JsonMappingException mapping)) {
      return "not valid JSON: " + e.getOriginalMessage().replaceFirst("(?s)( \\(|: ).*", "");
    }
    String place =
        mapping.getPath().stream()
            .map(step -> Objects.toString(step.getFieldName(), String.valueOf(step.getIndex())))
            .collect(joining("."));
    if (e instanceof InvalidFormatException invalid) {
      return place + " cannot be " + Spelling.quote(String.valueOf(invalid.getValue()));
    }
    if (e instanceof ValueInstantiationException && e.getCause() != null) {
      return String.valueOf(e.getCause().getMessage());
    }
    return place.isEmpty()
        ? "more text follows the manifest"
        : place + " is missing, or has the wrong type";
  }
}
