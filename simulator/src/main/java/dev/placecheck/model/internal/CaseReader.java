package dev.placecheck.model.internal;

import com.fasterxml.jackson.core.JsonParser;
import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Label;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.json.CaseNotation;
import dev.placecheck.model.internal.json.Field;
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
  /** The second adds attributes, events, placement rules and arguments of their types. */
  static final int FORMAT = 2;

  private static final List<String> CASE_KEYS =
      List.of(
          "format",
          "nodes",
          "vms",
          "plan",
          "constraints",
          "attributes",
          "events",
          "expect",
          "note",
          "run");
  private static final List<NodeState> NODE_STATES = List.of(NodeState.ONLINE, NodeState.OFFLINE);
  private static final List<VmState> VM_STATES =
      List.of(VmState.INIT, VmState.READY, VmState.RUNNING, VmState.SLEEPING, VmState.TERMINATED);

  private CaseReader() {}

  /** Reads a case and checks that it is well formed. */
  public static StoredCase read(JsonParser parser, String origin) throws IOException {
    return storedCase(new CaseNotation(origin, 0).readNext(parser, ""), origin);
  }

  /** Reads an array of actions. Whether they suit a cluster is for {@link CaseValidator} to say. */
  public static List<Action> actions(Field json) {
    return json.list(CaseReader::action);
  }

  static StoredCase storedCase(Field json, String origin) {
    // A newer format may have new keys, so its number is the better message.
    json.optional("format").ifPresent(CaseReader::checkFormat);
    json.allowing("a case", CASE_KEYS);
    checkFormat(json.required("format"));
    Case value =
        new Case(
            json.required("nodes").list(CaseReader::node),
            json.required("vms").list(CaseReader::vm),
            actions(json.required("plan")),
            json.required("constraints").list(CaseReader::constraint),
            attributes(json),
            json.optional("events").map(all -> all.list(EventJson::read)).orElse(List.of()));
    Field format = json.required("format");
    if (format.number() < CaseWriter.formatOf(value)) {
      throw format.error(
          "format 1 has no attributes, events, placement rules or arguments of their types\nWrite \"format\": "
              + FORMAT
              + ".");
    }
    Optional<CaseProblem> problem = CaseValidator.problem(value);
    if (problem.isPresent()) {
      throw new BadInputException(json.nearest(problem.get().place()).position() + problem.get());
    }
    return new StoredCase(
        value,
        json.optional("expect").map(CaseReader::expectation).orElse(null),
        json.optional("note").map(Field::text).orElse(null),
        json.optional("run").map(run -> run.map(Field::text)).orElse(Map.of()),
        origin);
  }

  private static void checkFormat(Field json) {
    long format = json.number();
    if (format > FORMAT) {
      throw json.error(
          "format "
              + format
              + " is newer than this placecheck, which reads format "
              + FORMAT
              + "\nUpgrade placecheck.");
    }
    if (format < 1) {
      throw json.error("there is no format " + format + "\nWrite \"format\": 1.");
    }
  }

  private static Node node(Field json) {
    json.allowing("a node", List.of("id", "state", "capacity", "attributes"));
    return new Node(
        json.required("id").text(),
        json.required("state").choice("a state that a node can start in", NODE_STATES),
        quantities(json, "capacity"),
        attributes(json));
  }

  private static Vm vm(Field json) {
    json.allowing("a VM", List.of("id", "state", "host", "demand", "attributes"));
    return new Vm(
        json.required("id").text(),
        json.required("state").choice("a state that a VM can start in", VM_STATES),
        json.optional("host").map(Field::text).orElse(null),
        quantities(json, "demand"),
        attributes(json));
  }

  private static Map<String, Long> quantities(Field owner, String key) {
    return owner.optional(key).map(json -> json.map(Field::number)).orElse(Map.of());
  }

  private static Action action(Field json) {
    if (json.optional("action").isEmpty()) {
      json.allowing(
          "an action",
          List.of(
              "action",
              "node",
              "vm",
              "to",
              "resource",
              "amount",
              "start",
              "end",
              "after",
              "attributes"));
    }
    ActionKind kind = json.required("action").choice("an action", List.of(ActionKind.values()));
    json.allowing("the action " + kind, keysOf(kind));
    boolean allocates = kind == ActionKind.ALLOCATE;
    return new Action(
        kind,
        json.required(subjectKey(kind)).text(),
        kind.hasDestination() ? json.required("to").text() : null,
        allocates ? json.required("resource").text() : null,
        allocates ? json.required("amount").number() : 0,
        json.required("start").number(),
        json.required("end").number(),
        json.optional("after").map(after -> after.list(CaseReader::position)).orElse(null),
        attributes(json));
  }

  static String subjectKey(ActionKind kind) {
    return kind.onNode() ? "node" : "vm";
  }

  private static List<String> keysOf(ActionKind kind) {
    if (kind == ActionKind.ALLOCATE) {
      return List.of("action", "vm", "resource", "amount", "start", "end", "after", "attributes");
    }
    return kind.hasDestination()
        ? List.of("action", "vm", "to", "start", "end", "after", "attributes")
        : List.of("action", subjectKey(kind), "start", "end", "after", "attributes");
  }

  private static int position(Field json) {
    long position = json.number();
    if (position != (int) position) {
      throw CaseNotation.expected(json, "the position of an action in the plan");
    }
    return (int) position;
  }

  private static Constraint constraint(Field json) {
    json.allowing("a constraint", List.of("name", "restriction", "args"));
    return new Constraint(
        json.required("name").text(),
        json.required("restriction").choice("a restriction", List.of(Restriction.values())),
        json.required("args").list(CaseReader::value));
  }

  private static Map<String, Object> attributes(Field owner) {
    return owner.optional("attributes").map(json -> json.map(CaseReader::value)).orElse(Data.NONE);
  }

  /** Reads an attribute or an argument. Whether it has the right type is for the specs to say. */
  public static Object value(Field json) {
    if (json.isArray()) {
      return json.list(CaseReader::value);
    }
    if (json.isObject()) {
      return Data.copyOf(json.map(CaseReader::value));
    }
    if (json.isNull()) {
      throw CaseNotation.expected(json, "a value, or no key at all for one that is absent");
    }
    return json.isNumber()
        ? (Object) json.number()
        : json.isText() ? json.text() : (Object) json.isTrue();
  }

  private static Expectation expectation(Field json) {
    json.allowing("an expectation", List.of("holds", "label"));
    return new Expectation(
        json.optional("holds").map(Field::isTrue).orElse(null),
        json.optional("label")
            .map(label -> label.choice("a label", List.of(Label.values())))
            .orElse(null));
  }
}
