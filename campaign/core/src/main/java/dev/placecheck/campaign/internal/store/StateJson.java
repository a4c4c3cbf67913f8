package dev.placecheck.campaign.internal.store;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Case;
import dev.placecheck.model.internal.CaseReader;
import dev.placecheck.model.internal.CaseWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads and writes a {@link StoredRun}, for resuming and merging. */
public final class StateJson {
  private static final int FORMAT = 2;
  private static final long MAX_BYTES = 256 << 20;

  private record State(int format, StoredRun result) {}

  private static final JsonSetter.Value NEVER_NULL = JsonSetter.Value.forValueNulls(Nulls.FAIL);
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .withConfigOverride(List.class, lists -> lists.setSetterInfo(NEVER_NULL))
          .withConfigOverride(Set.class, sets -> sets.setSetterInfo(NEVER_NULL))
          .withConfigOverride(Map.class, maps -> maps.setSetterInfo(NEVER_NULL))
          .addModule(
              new SimpleModule()
                  .addSerializer(Case.class, new ExampleWriter())
                  .addDeserializer(Case.class, new ExampleReader()))
          .build();

  private StateJson() {}

  public static String write(RunResult result) {
    try {
      return MAPPER.writeValueAsString(new State(FORMAT, StoredRun.of(result))) + "\n";
    } catch (JsonProcessingException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Reads a state, or throws a {@link BadInputException}. */
  public static RunResult read(Path file) {
    try {
      if (Files.size(file) > MAX_BYTES) {
        throw new BadInputException(
            file
                + " is larger than "
                + (MAX_BYTES >> 20)
                + " MiB\nName a folder that placecheck wrote.");
      }
      return parse(Files.readAllBytes(file), file.toString());
    } catch (IOException e) {
      throw new BadInputException(
          (e instanceof NoSuchFileException
                  ? "there is no " + file
                  : "cannot read " + file + ": " + e)
              + "\nName a folder that 'placecheck fuzz' wrote.",
          e);
    }
  }

  /** Reads a state; messages call it {@code origin}. */
  public static RunResult parse(byte[] json, String origin) {
    try {
      JsonNode tree = MAPPER.readTree(json);
      int format = tree.path("format").asInt();
      if (format > FORMAT) {
        throw new BadInputException(
            origin
                + " has format "
                + format
                + ", and this version reads up to "
                + FORMAT
                + "\nUse a newer placecheck.");
      }
      if (format >= 1 && tree.get("result") instanceof ObjectNode result) {
        if (format == 1) {
          upgrade(result);
        }
        result.findParents("standing").forEach(diagnosis -> fillIn((ObjectNode) diagnosis));
        for (JsonNode told : result.findParents("sentence")) {
          ((ObjectNode) told).withArrayProperty("suspects");
          ((ObjectNode) told).withArrayProperty("log");
          ((ObjectNode) told).withArrayProperty("meanings");
        }
        return MAPPER.treeToValue(tree, State.class).result().read();
      }
      throw damaged(origin, "it is not the state of a run");
    } catch (DateTimeParseException | NullPointerException e) {
      throw damaged(origin, "a value is missing or unreadable");
    } catch (IOException e) {
      throw damaged(
          origin,
          e instanceof JsonProcessingException bad ? bad.getOriginalMessage() : e.toString());
    }
  }

  /** Adds what a diagnosis may lack. */
  private static void fillIn(ObjectNode diagnosis) {
    diagnosis.putIfAbsent("check", TextNode.valueOf("spec"));

    diagnosis.putIfAbsent("ordinary", NullNode.getInstance());
    diagnosis.withArrayProperty("kin");
  }

  /** Adds what format 1 did not record. */
  private static void upgrade(ObjectNode result) {
    result.put("release", "1.0.0").putArray("leftOut");
    result.putArray("usersParts");
    result.findParents("timeLimit").forEach(setup -> ((ObjectNode) setup).putArray("sides"));
    result
        .findParents("unbreakable")
        .forEach(campaign -> ((ObjectNode) campaign).putObject("counters"));
    for (JsonNode parent : result.findParents("standing")) {
      if (parent instanceof ObjectNode diagnosis
          && diagnosis.get("explanation") instanceof ObjectNode explanation) {
        diagnosis.putArray("cures");
        diagnosis.putArray("meets");
        explanation.putNull("replies").putArray("remarks");
      }
    }
  }

  private static BadInputException damaged(String origin, String why) {
    return new BadInputException(
        origin
            + " is damaged: "
            + why
            + "\nThe cases beside it can still be replayed. Start a new run in another folder.");
  }

  private static final class ExampleWriter extends JsonSerializer<Case> {
    @Override
    public void serialize(Case value, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      CaseWriter.write(out, value);
    }
  }

  private static final class ExampleReader extends JsonDeserializer<Case> {
    @Override
    public Case deserialize(JsonParser parser, DeserializationContext context) throws IOException {
      return CaseReader.read(parser, "a finding's case").value();
    }
  }
}
