package dev.placecheck.scheduler.process.internal;

import static dev.placecheck.scheduler.process.internal.PrintedLine.forEachGiven;

import dev.placecheck.model.ActionKind;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.ScenarioSupport;
import dev.placecheck.model.SearchClaims;
import dev.placecheck.model.Support;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.json.Field;
import dev.placecheck.model.internal.spelling.Spelling;
import dev.placecheck.scheduler.Mode;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A program's first line, which says what it can be asked. */
record Greeting(Dialect dialect, Set<Mode> modes, Map<String, String> facts) {
  static final int PROTOCOL = 1;
  private static final List<String> DIALECT_KEYS =
      List.of(
          "constraints",
          "actions",
          "actionsAtZero",
          "vmStates",
          "resources",
          "minActions",
          "maxActions",
          "maxTick",
          "maxQuantity",
          "attributes",
          "lacking",
          "scenarios",
          "complete",
          "minimises",
          "bestEffort");

  /** Reads the line. A program that says why it cannot work gets its own words shown. */
  static Greeting read(byte[] line) throws ProgramFault {
    return PrintedLine.read(line, Greeting::of);
  }

  private static Greeting of(Field hello) {
    Field protocol = hello.member("protocol");
    if (PrintedLine.count(protocol) != PROTOCOL) {
      throw protocol.error(
          "is " + protocol.number() + "\nThis placecheck speaks protocol " + PROTOCOL + " only.");
    }
    hello.allowing("a greeting", List.of("protocol", "dialect", "modes", "facts", "error"));
    if (hello.has("error")) {
      throw new BadInputException(hello.member("error").text());
    }
    Map<String, String> facts = new TreeMap<>();
    if (hello.has("facts")) {
      forEachGiven(hello.member("facts"), (key, fact) -> facts.put(key, fact.text()));
    }
    return new Greeting(
        dialect(hello.member("dialect")),
        hello.has("modes")
            ? Set.copyOf(someOf(hello.member("modes"), EnumSet.allOf(Mode.class)))
            : Set.of(Mode.PINNED),
        Collections.unmodifiableMap(facts));
  }

  /** A misspelt key would silently widen a dialect, and so raise false alarms. */
  private static Dialect dialect(Field json) {
    json.allowing("a dialect", DIALECT_KEYS);
    Dialect.Builder dialect = Dialect.builder();
    forEachGiven(
        json.member("constraints"), (name, given) -> dialect.constraint(name, support(given)));
    Set<ActionKind> kinds = EnumSet.allOf(ActionKind.class);
    Set<VmState> states = EnumSet.range(VmState.INIT, VmState.TERMINATED);
    json.optional("actions").ifPresent(given -> dialect.actions(anyOf(given, kinds)));
    json.optional("actionsAtZero").ifPresent(given -> dialect.actionsAtZero(anyOf(given, kinds)));
    json.optional("vmStates").ifPresent(given -> dialect.vmStates(someOf(given, states)));
    json.optional("resources").map(PrintedLine::texts).ifPresent(dialect::resources);
    if (json.has("attributes")) {
      Field paths = json.member("attributes");
      PrintedLine.texts(paths);
      List<String> named = paths.list(path -> path(path, path.text(), ""));
      dialect.attributes(named);
      named.forEach(dialect::optIn);
    }
    if (json.has("lacking")) {
      Field all = json.member("lacking");
      forEachGiven(all, (path, why) -> dialect.lacking(path(all, path, "(\\.[^.]+)*"), why.text()));
    }
    json.optional("scenarios").map(Greeting::scenarios).ifPresent(dialect::scenarios);
    dialect.claims(
        new SearchClaims(
            flag(json, "complete"),
            json.optional("minimises").map(Field::text).orElse(null),
            Set.copyOf(json.optional("bestEffort").map(PrintedLine::texts).orElse(List.of()))));
    long fewest = json.optional("minActions").map(PrintedLine::count).orElse(0L);
    long most = Math.min(limit(json, "maxActions"), Integer.MAX_VALUE);
    if (fewest > most) {
      throw json.member("minActions")
          .error("is " + fewest + "\nWrite at most maxActions, " + most + ".");
    }
    return dialect
        .planSize((int) fewest, (int) most)
        .maxTick(limit(json, "maxTick"))
        .maxQuantity(limit(json, "maxQuantity"))
        .build();
  }

  private static ScenarioSupport scenarios(Field json) {
    json.allowing("the scenarios", List.of("rules", "eviction", "events", "changes"));
    Map<String, String> changes = new TreeMap<>();
    json.optional("changes")
        .ifPresent(
            all ->
                forEachGiven(
                    all,
                    (path, condition) ->
                        changes.put(
                            path(all, path, ""),
                            condition.isText()
                                ? condition.text()
                                : Boolean.toString(condition.isTrue()))));
    changes.values().removeIf("false"::equals);
    return new ScenarioSupport(
        json.optional("rules").map(PrintedLine::texts).orElse(List.of()),
        json.optional("eviction").map(Field::text).orElse(null),
        Set.copyOf(someOf(json.member("events"), EnumSet.allOf(EventKind.class))),
        changes);
  }

  private static String path(Field place, String path, String fieldsPattern) {
    if (!path.matches("(nodes|vms|actions|cluster)\\.[^.]+" + fieldsPattern)) {
      throw place.error(
          "cannot have "
              + Spelling.quote(path)
              + "\nWrite nodes, vms, actions or cluster, a dot, and the attribute's name.");
    }
    return path;
  }

  private static Support support(Field json) {
    json.allowing(
        "a rule",
        List.of("restrictions", "assumedInitially", "allocating", "directed", "once", "limitedTo"));
    List<Restriction> restrictions =
        someOf(json.member("restrictions"), EnumSet.allOf(Restriction.class));
    Support support = Support.of(restrictions.get(0), restrictions.toArray(Restriction[]::new));
    support = flag(json, "assumedInitially") ? support.assumedInitially() : support;
    support = flag(json, "allocating") ? support.allocating() : support;
    support = flag(json, "once") ? support.once() : support;
    support = flag(json, "directed") ? support.directed() : support;
    return json.optional("limitedTo").map(Field::text).map(support::limitedTo).orElse(support);
  }

  private static long limit(Field json, String key) {
    return json.optional(key).map(PrintedLine::count).orElse(Long.MAX_VALUE);
  }

  private static boolean flag(Field json, String key) {
    return json.has(key) && json.member(key).isTrue();
  }

  private static <E> List<E> anyOf(Field array, Set<E> known) {
    PrintedLine.texts(array);
    return array.list(item -> item.choice("known", known));
  }

  private static <E> List<E> someOf(Field array, Set<E> known) {
    if (array.items().isEmpty()) {
      throw array.error("is empty\nName at least one of " + known + ".");
    }
    return anyOf(array, known);
  }
}
