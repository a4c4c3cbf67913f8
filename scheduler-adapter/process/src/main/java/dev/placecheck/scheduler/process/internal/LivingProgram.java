package dev.placecheck.scheduler.process.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.placecheck.model.Case;
import dev.placecheck.model.Event;
import dev.placecheck.model.Vm;
import dev.placecheck.model.internal.CaseWriter;
import dev.placecheck.model.internal.EventJson;
import dev.placecheck.model.internal.json.Field;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Decision;
import dev.placecheck.scheduler.LivingScheduler;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** A program that plays a scenario, with a line for each call of {@link LivingScheduler}. */
final class LivingProgram implements LivingScheduler {
  /** Sends a line with those members, and reads the reply. */
  interface Line {
    <T> T exchange(Messages.Members members, Function<Field, T> reader);
  }

  private final Line line;
  private final boolean patient;

  LivingProgram(Line line, boolean patient) {
    this.line = line;
    this.patient = patient;
  }

  @Override
  public void start(Case cluster) {
    line.exchange(
        out -> {
          out.writeStringField("step", "start");
          out.writeBooleanField("patient", patient);
          write(out, cluster);
        },
        json -> expected(json, Answer.Accepted.class, "accepted"));
  }

  @Override
  public List<Decision> apply(Event event, Case cluster) {
    return line.exchange(
        out -> {
          out.writeStringField("step", "event");
          out.writeFieldName("event");
          EventJson.write(out, event);
          write(out, cluster);
        },
        json -> {
          if (!json.member("answer").text().equals("decided")) {
            if (json.has("decisions")) {
              throw json.member("answer").error("cannot come with decisions\nAnswer \"decided\".");
            }
            expected(json, Answer.Played.class, "decided");
          }
          return json.allowing("an answer", List.of("id", "answer", "decisions"))
              .required("decisions")
              .list(LivingProgram::decision);
        });
  }

  @Override
  public Set<String> allowed(Vm vm) {
    return line.exchange(
        out -> {
          out.writeStringField("step", "allowed");
          out.writeStringField("vm", vm.id());
        },
        json -> expected(json, Answer.Allowed.class, "allowed").nodes());
  }

  private static void write(JsonGenerator out, Case cluster) throws IOException {
    out.writeFieldName("case");
    CaseWriter.write(out, cluster);
  }

  private static Decision decision(Field json) {
    json.allowing("a decision", List.of("decision", "vm", "node", "victims"));
    Decision.Kind kind = json.member("decision").choice("known", List.of(Decision.Kind.values()));
    if (json.has("victims") != (kind == Decision.Kind.EVICT)) {
      throw json.error(
          "must have \"victims\" if it is an eviction, and only then\nCorrect the decision.");
    }
    return new Decision(
        kind,
        json.member("vm").text(),
        json.member("node").text(),
        json.optional("victims").map(PrintedLine::texts).orElse(List.of()));
  }

  /** A crash, a time-out or a limit may be the answer to any step, and ends the scenario. */
  private static <T extends Answer> T expected(Field json, Class<T> type, String word) {
    Answer answer = Messages.answer(json);
    if (answer instanceof Answer.Crashed
        || answer instanceof Answer.TimedOut
        || answer instanceof Answer.Unsupported) {
      throw new Ended(answer);
    }
    if (!type.isInstance(answer)) {
      throw json.member("answer")
          .error("does not suit this step of a scenario\nAnswer \"" + word + "\".");
    }
    return type.cast(answer);
  }
}
