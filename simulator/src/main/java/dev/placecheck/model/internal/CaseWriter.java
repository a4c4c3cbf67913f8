package dev.placecheck.model.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.PrettyPrinter;
import dev.placecheck.model.Action;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Node;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Vm;
import dev.placecheck.model.internal.json.JsonText;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the case format. Equal cases give equal text. */
public final class CaseWriter {
  private CaseWriter() {}

  /** Returns the text of a {@code .json} file, which ends with a line break. */
  public static String pretty(StoredCase stored) {
    return text(stored, new CaseLayout());
  }

  public static String pretty(Case value) {
    return pretty(bare(value));
  }

  /** Returns one line of a {@code .jsonl} file, without its line break. */
  public static String line(StoredCase stored) {
    return text(stored, null);
  }

  public static String line(Case value) {
    return line(bare(value));
  }

  /** Writes a case as the next value of other JSON. */
  public static void write(JsonGenerator out, Case value) throws IOException {
    write(out, bare(value));
  }

  public static void write(JsonGenerator out, StoredCase stored) throws IOException {
    Case value = stored.value();
    out.writeStartObject();
    out.writeNumberField("format", formatOf(value));
    out.writeFieldName("nodes");
    array(out, value.nodes(), CaseWriter::node);
    out.writeFieldName("vms");
    array(out, value.vms(), CaseWriter::vm);
    out.writeFieldName("plan");
    writeActions(out, value.plan());
    out.writeFieldName("constraints");
    array(out, value.constraints(), CaseWriter::constraint);
    optionalMap(out, "attributes", value.attributes());
    if (!value.events().isEmpty()) {
      out.writeFieldName("events");
      array(out, value.events(), EventJson::write);
    }
    if (stored.expect() != null) {
      expectation(out, stored.expect());
    }
    optionalText(out, "note", stored.note());
    optionalMap(out, "run", stored.run());
    out.writeEndObject();
  }

  /** Writes an array of actions as the next value of other JSON. */
  public static void writeActions(JsonGenerator out, List<Action> plan) throws IOException {
    array(out, plan, CaseWriter::action);
  }

  /**
   * Returns the first format that can hold a case, so that older readers open all that they could
   * use.
   */
  static int formatOf(Case value) {
    boolean newer =
        !value.events().isEmpty()
            || !value.attributes().isEmpty()
            || value.nodes().stream().anyMatch(node -> !node.attributes().isEmpty())
            || value.vms().stream().anyMatch(vm -> !vm.attributes().isEmpty())
            || value.plan().stream().anyMatch(action -> !action.attributes().isEmpty())
            || value.constraints().stream()
                .anyMatch(use -> use.restriction() == Restriction.PLACEMENT || isNewer(use.args()));
    return newer ? 2 : 1;
  }

  private static boolean isNewer(Object argument) {
    return argument instanceof List<?> items
        ? items.stream().anyMatch(CaseWriter::isNewer)
        : argument instanceof Map || argument instanceof Boolean;
  }

  private static StoredCase bare(Case value) {
    return new StoredCase(value, null, null, Map.of(), "");
  }

  private static String text(StoredCase stored, @Nullable PrettyPrinter layout) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = CaseFiles.JSON.createGenerator(text)) {
      write(out.setPrettyPrinter(layout), stored);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void node(JsonGenerator out, Node node) throws IOException {
    out.writeStartObject();
    out.writeStringField("id", node.id());
    out.writeStringField("state", node.state().toString());
    optionalMap(out, "capacity", node.capacity());
    optionalMap(out, "attributes", node.attributes());
    out.writeEndObject();
  }

  private static void vm(JsonGenerator out, Vm vm) throws IOException {
    out.writeStartObject();
    out.writeStringField("id", vm.id());
    out.writeStringField("state", vm.state().toString());
    optionalText(out, "host", vm.host());
    optionalMap(out, "demand", vm.demand());
    optionalMap(out, "attributes", vm.attributes());
    out.writeEndObject();
  }

  private static void action(JsonGenerator out, Action action) throws IOException {
    out.writeStartObject();
    out.writeStringField("action", action.kind().toString());
    out.writeStringField(CaseReader.subjectKey(action.kind()), action.subject());
    optionalText(out, "to", action.to());
    if (action.resource() != null) {
      out.writeStringField("resource", action.resource());
      out.writeNumberField("amount", action.amount());
    }
    out.writeNumberField("start", action.start());
    out.writeNumberField("end", action.end());
    if (action.after() != null) {
      out.writeFieldName("after");
      JsonText.write(out, action.after());
    }
    optionalMap(out, "attributes", action.attributes());
    out.writeEndObject();
  }

  private static void constraint(JsonGenerator out, Constraint constraint) throws IOException {
    out.writeStartObject();
    out.writeStringField("name", constraint.name());
    out.writeStringField("restriction", constraint.restriction().toString());
    out.writeFieldName("args");
    JsonText.write(out, constraint.args());
    out.writeEndObject();
  }

  private static void expectation(JsonGenerator out, Expectation expect) throws IOException {
    out.writeObjectFieldStart("expect");
    if (expect.holds() != null) {
      out.writeBooleanField("holds", expect.holds());
    }
    optionalText(out, "label", expect.label());
    out.writeEndObject();
  }

  static void optionalText(JsonGenerator out, String key, @Nullable Object value)
      throws IOException {
    if (value != null) {
      out.writeStringField(key, value.toString());
    }
  }

  private static void optionalMap(JsonGenerator out, String key, Map<String, ?> map)
      throws IOException {
    if (!map.isEmpty()) {
      out.writeFieldName(key);
      JsonText.write(out, map);
    }
  }

  private static <T> void array(JsonGenerator out, List<T> items, ItemWriter<? super T> writer)
      throws IOException {
    out.writeStartArray();
    for (T item : items) {
      writer.write(out, item);
    }
    out.writeEndArray();
  }

  private interface ItemWriter<T> {
    void write(JsonGenerator out, T item) throws IOException;
  }
}
