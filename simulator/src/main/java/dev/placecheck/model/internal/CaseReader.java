package dev.placecheck.model.internal;

import com.fasterxml.jackson.core.JsonParser;
import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Label;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Reads the case format inside other JSON; {@link CaseFiles} reads whole files.
 *
 * <p>The parser stands on the value's first token, on its key, or before its first token of all. It
 * is left on the value's last token. Broken JSON is the parser's own exception; JSON that is not
 * the case format is a {@code BadInputException}.
 */
public final class CaseReader {
  static final int FORMAT = 1;

  private static final List<String> CASE_KEYS =
      List.of("format", "nodes", "vms", "plan", "constraints", "expect", "note", "run");
  private static final NodeState[] NODE_STATES = {NodeState.ONLINE, NodeState.OFFLINE};
  private static final VmState[] VM_STATES = {
    VmState.INIT, VmState.READY, VmState.RUNNING, VmState.SLEEPING, VmState.TERMINATED
  };

  private CaseReader() {}

  /** Reads a case and checks that it is well formed. */
  public static StoredCase read(JsonParser parser, String origin) throws IOException {
    return storedCase(new JsonValueReader(parser, origin, 0).read(""), origin);
  }

  /** Reads an array of actions. Whether they suit a cluster is for {@link CaseValidator} to say. */
  public static List<Action> readActions(JsonParser parser, String origin) throws IOException {
    return new JsonValueReader(parser, origin, 0).read("plan").list(CaseReader::action);
  }

  static StoredCase storedCase(JsonValue json, String origin) {
    // A newer format may have new keys, so its number is the better message.
    json.optional("format").ifPresent(CaseReader::checkFormat);
    json.allowKeys("a case", CASE_KEYS);
    checkFormat(json.required("format"));
    Case value =
        new Case(
            json.required("nodes").list(CaseReader::node),
            json.required("vms").list(CaseReader::vm),
            json.required("plan").list(CaseReader::action),
            json.required("constraints").list(CaseReader::constraint));
    Optional<CaseProblem> problem = CaseValidator.problem(value);
    if (problem.isPresent()) {
      throw json.error(problem.get());
    }
    return new StoredCase(
        value,
        json.optional("expect").map(CaseReader::expectation).orElse(null),
        json.optional("note").map(JsonValue::text).orElse(null),
        json.optional("run").map(run -> run.map(JsonValue::text)).orElse(Map.of()),
        origin);
  }

  private static void checkFormat(JsonValue json) {
    long format = json.integer();
    if (format > FORMAT) {
      throw json.error(
          "format "
              + format
              + " is newer than this placecheck, which reads format "
              + FORMAT
              + "\nUpgrade placecheck.");
    }
    if (format < FORMAT) {
      throw json.error("there is no format " + format + "\nWrite \"format\": " + FORMAT + ".");
    }
  }

  private static Node node(JsonValue json) {
    json.allowKeys("a node", List.of("id", "state", "capacity"));
    return new Node(
        json.required("id").text(),
        json.required("state").oneOf("a state that a node can start in", NODE_STATES),
        quantities(json, "capacity"));
  }

  private static Vm vm(JsonValue json) {
    json.allowKeys("a VM", List.of("id", "state", "host", "demand"));
    return new Vm(
        json.required("id").text(),
        json.required("state").oneOf("a state that a VM can start in", VM_STATES),
        json.optional("host").map(JsonValue::text).orElse(null),
        quantities(json, "demand"));
  }

  private static Map<String, Long> quantities(JsonValue owner, String key) {
    return owner.optional(key).map(json -> json.map(JsonValue::integer)).orElse(Map.of());
  }

  private static Action action(JsonValue json) {
    if (json.optional("action").isEmpty()) {
      json.allowKeys(
          "an action",
          List.of("action", "node", "vm", "to", "resource", "amount", "start", "end", "after"));
    }
    ActionKind kind = json.required("action").oneOf("an action", ActionKind.values());
    json.allowKeys("the action " + kind, keysOf(kind));
    boolean allocates = kind == ActionKind.ALLOCATE;
    return new Action(
        kind,
        json.required(subjectKey(kind)).text(),
        kind.hasDestination() ? json.required("to").text() : null,
        allocates ? json.required("resource").text() : null,
        allocates ? json.required("amount").integer() : 0,
        json.required("start").integer(),
        json.required("end").integer(),
        json.optional("after").map(after -> after.list(CaseReader::position)).orElse(null));
  }

  static String subjectKey(ActionKind kind) {
    return kind.onNode() ? "node" : "vm";
  }

  private static List<String> keysOf(ActionKind kind) {
    if (kind == ActionKind.ALLOCATE) {
      return List.of("action", "vm", "resource", "amount", "start", "end", "after");
    }
    return kind.hasDestination()
        ? List.of("action", "vm", "to", "start", "end", "after")
        : List.of("action", subjectKey(kind), "start", "end", "after");
  }

  private static int position(JsonValue json) {
    long position = json.integer();
    if (position != (int) position) {
      throw json.mismatch("the position of an action in the plan");
    }
    return (int) position;
  }

  private static Constraint constraint(JsonValue json) {
    json.allowKeys("a constraint", List.of("name", "restriction", "args"));
    return new Constraint(
        json.required("name").text(),
        json.required("restriction").oneOf("a restriction", Restriction.values()),
        json.required("args").list(CaseReader::argument));
  }

  private static Object argument(JsonValue json) {
    if (json.isArray()) {
      return json.list(CaseReader::argument);
    }
    if (json.isNumber()) {
      return json.integer();
    }
    if (json.isText()) {
      return json.text();
    }
    throw json.mismatch("a name, a whole number or an array");
  }

  private static Expectation expectation(JsonValue json) {
    json.allowKeys("an expectation", List.of("holds", "label"));
    return new Expectation(
        json.optional("holds").map(JsonValue::bool).orElse(null),
        json.optional("label").map(label -> label.oneOf("a label", Label.values())).orElse(null));
  }
}
