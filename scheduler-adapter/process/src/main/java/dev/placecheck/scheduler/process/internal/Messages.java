package dev.placecheck.scheduler.process.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.placecheck.model.Action;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.internal.CaseReader;
import dev.placecheck.model.internal.CaseWriter;
import dev.placecheck.model.internal.json.Field;
import dev.placecheck.model.internal.json.JsonText;
import dev.placecheck.model.internal.spelling.Spelling;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Goal;
import dev.placecheck.scheduler.Question;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Writes questions and reads answers. */
final class Messages {
  private static final List<String> ANSWERS =
      List.of("accepted", "allowed", "planned", "refused", "crashed", "timedOut", "unsupported");
  private static final Duration LONGEST_LIMIT = Duration.ofDays(365);

  private Messages() {}

  static Duration timeLimit(Question question) {
    return Collections.min(List.of(question.timeLimit(), LONGEST_LIMIT));
  }

  /** Writes some members of a line. */
  interface Members {
    void write(JsonGenerator out) throws IOException;
  }

  static byte[] question(long id, Question question) {
    return line(
        id,
        question,
        out -> {
          out.writeFieldName("case");
          CaseWriter.write(out, question.problem());
          Goal goal = question.goal();
          out.writeObjectFieldStart("goal");
          writeMap(out, "vms", goal.vms());
          writeMap(out, "nodes", goal.nodes());
          writeMap(out, "vmDurations", goal.vmDurations());
          writeMap(out, "nodeDurations", goal.nodeDurations());
          out.writeEndObject();
        });
  }

  /** Returns a line of ASCII, which reads the same whatever the program's locale. */
  static byte[] line(long id, Question question, Members rest) {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    try (JsonGenerator out = PrintedLine.JSON.createGenerator(line)) {
      out.setHighestNonEscapedChar(127);
      out.writeStartObject();
      out.writeNumberField("id", id);
      out.writeStringField("mode", question.mode().toString());
      out.writeNumberField("timeLimitMillis", timeLimit(question).toMillis());
      rest.write(out);
      out.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    line.write('\n');
    return line.toByteArray();
  }

  private static void writeMap(JsonGenerator out, String key, Map<String, ?> map)
      throws IOException {
    out.writeFieldName(key);
    JsonText.write(out, map);
  }

  static Answer answer(long id, byte[] line) throws ProgramFault {
    return reply(id, line, Messages::answer);
  }

  static <T> T reply(long id, byte[] line, Function<Field, T> reader) throws ProgramFault {
    return PrintedLine.read(
        line,
        json -> {
          T read = reader.apply(json);
          if (PrintedLine.count(json.member("id")) != id) {
            throw json.member("id")
                .error(
                    "is not that of the question\nAnswer each question once, and repeat its id.");
          }
          return read;
        });
  }

  static Answer answer(Field json) {
    Optional<List<Action>> plan = json.optional("plan").map(CaseReader::actions);
    json.allowing(
        "an answer",
        List.of("id", "answer", "plan", "nodes", "reasons", "reason", "type", "message", "frames"));
    String answer = json.member("answer").text();
    if (plan.isPresent() != answer.equals("planned")) {
      throw new BadInputException(
          plan.isPresent()
              ? "\"plan\" would be ignored\nAnswer \"planned\", or leave the plan out."
              : "\"plan\" is missing\nWrite an array of actions.");
    }
    for (String key : List.of("nodes", "reasons")) {
      if (json.has(key) && !answer.equals("allowed")) {
        throw json.member(key).error("would be ignored\nAnswer \"allowed\", or leave it out.");
      }
    }
    return switch (answer) {
      case "allowed" -> allowed(json);
      case "accepted" -> new Answer.Accepted();
      case "planned" -> new Answer.Planned(plan.orElseThrow());
      case "refused" -> new Answer.Refused(json.optional("reason").map(Field::text).orElse(""));
      case "crashed" ->
          new Answer.Crashed(
              json.member("type").text(),
              json.optional("message").map(Field::text).orElse(""),
              json.optional("frames").map(PrintedLine::texts).orElse(List.of()));
      case "timedOut" -> new Answer.TimedOut();
      case "unsupported" -> new Answer.Unsupported(json.member("reason").text());
      default ->
          throw json.member("answer")
              .error(
                  "cannot be " + Spelling.quote(answer) + "\n" + Spelling.advice(answer, ANSWERS));
    };
  }

  private static Answer allowed(Field json) {
    Map<String, String> reasons = new HashMap<>();
    if (json.has("reasons")) {
      PrintedLine.forEachGiven(
          json.member("reasons"), (node, why) -> reasons.put(node, why.text()));
    }
    return new Answer.Allowed(Set.copyOf(PrintedLine.texts(json.member("nodes"))), reasons);
  }
}
