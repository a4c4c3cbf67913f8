package dev.placecheck.model.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.placecheck.model.Event;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.internal.json.Field;
import dev.placecheck.model.internal.json.JsonText;
import java.io.IOException;
import java.util.List;

/** Reads and writes one event of the case format. */
public final class EventJson {
  private EventJson() {}

  static Event read(Field json) {
    if (!json.has("event")) {
      json.allowing(
          "an event", List.of("event", "vm", "node", "attribute", "value", "resource", "amount"));
    }
    EventKind kind = json.required("event").choice("an event", List.of(EventKind.values()));
    json.allowing("the event " + kind, keysOf(kind));
    String vm = json.optional("vm").map(Field::text).orElse(null);
    String node = json.optional("node").map(Field::text).orElse(null);
    if ((vm != null && node != null) || (kind == EventKind.RESIZE && vm == null && node == null)) {
      throw json.error(
          "the event must be about one VM or one node\nGive either \"vm\" or \"node\".");
    }
    if (kind == EventKind.SET && !json.members().containsKey("value")) {
      throw json.error(
          "\"value\" is missing\nGive the new value, or null to take the attribute away.");
    }
    return switch (kind) {
      case RESTART -> Event.restart();
      case SET ->
          new Event(
              kind,
              vm,
              node,
              json.required("attribute").text(),
              json.optional("value").map(CaseReader::value).orElse(null));
      case RESIZE ->
          new Event(
              kind, vm, node, json.required("resource").text(), json.required("amount").number());
      default -> Event.of(kind, json.required(keysOf(kind).get(1)).text());
    };
  }

  private static List<String> keysOf(EventKind kind) {
    return switch (kind) {
      case SUBMIT, STOP, REMOVE -> List.of("event", "vm");
      case SET -> List.of("event", "vm", "node", "attribute", "value");
      case RESIZE -> List.of("event", "vm", "node", "resource", "amount");
      case ADD_NODE, REMOVE_NODE -> List.of("event", "node");
      case RESTART -> List.of("event");
    };
  }

  public static void write(JsonGenerator out, Event event) throws IOException {
    out.writeStartObject();
    out.writeStringField("event", event.kind().toString());
    CaseWriter.optionalText(out, "vm", event.vm());
    CaseWriter.optionalText(out, "node", event.node());
    if (event.name() != null) {
      boolean sets = event.kind() == EventKind.SET;
      out.writeStringField(sets ? "attribute" : "resource", event.name());
      out.writeFieldName(sets ? "value" : "amount");
      if (event.value() == null) {
        out.writeNull();
      } else {
        JsonText.write(out, event.value());
      }
    }
    out.writeEndObject();
  }
}
