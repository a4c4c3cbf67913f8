package dev.placecheck.scheduler.process.internal;

import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Support;
import dev.placecheck.model.VmState;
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

  /** Reads the line. A program that says why it cannot work gets its own words shown. */
  static Greeting read(byte[] line) throws ProgramFault {
    Fields hello = Fields.parse(line);
    long protocol = hello.number("protocol");
    if (protocol != PROTOCOL) {
      throw hello.wrong(
          "protocol",
          "is " + protocol + "\nThis placecheck speaks protocol " + PROTOCOL + " only.");
    }
    hello.allowOnly("protocol", "dialect", "modes", "facts", "error");
    if (hello.has("error")) {
      throw Fields.garbage(hello.text("error"));
    }
    Map<String, String> facts = new TreeMap<>();
    if (hello.has("facts")) {
      Fields given = hello.object("facts");
      for (String key : given.keys()) {
        facts.put(key, given.text(key));
      }
    }
    return new Greeting(
        dialect(hello.object("dialect")),
        hello.has("modes")
            ? Set.copyOf(hello.someChoices("modes", EnumSet.allOf(Mode.class)))
            : Set.of(Mode.PINNED),
        Collections.unmodifiableMap(facts));
  }

  private static Dialect dialect(Fields json) throws ProgramFault {
    json.allowOnly(
        "constraints",
        "actions",
        "actionsAtZero",
        "vmStates",
        "resources",
        "minActions",
        "maxActions",
        "maxTick",
        "maxQuantity");
    Dialect.Builder dialect = Dialect.builder();
    Fields constraints = json.object("constraints");
    for (String name : constraints.keys()) {
      dialect.constraint(name, support(constraints.object(name)));
    }
    if (json.has("actions")) {
      dialect.actions(json.choices("actions", EnumSet.allOf(ActionKind.class)));
    }
    if (json.has("actionsAtZero")) {
      dialect.actionsAtZero(json.choices("actionsAtZero", EnumSet.allOf(ActionKind.class)));
    }
    if (json.has("vmStates")) {
      dialect.vmStates(
          json.someChoices("vmStates", EnumSet.range(VmState.INIT, VmState.TERMINATED)));
    }
    if (json.has("resources")) {
      dialect.resources(json.texts("resources"));
    }
    long fewest = json.number("minActions", 0);
    long most = Math.min(json.number("maxActions", Integer.MAX_VALUE), Integer.MAX_VALUE);
    if (fewest > most) {
      throw json.wrong("minActions", "is " + fewest + "\nWrite at most maxActions, " + most + ".");
    }
    return dialect
        .planSize((int) fewest, (int) most)
        .maxTick(json.number("maxTick", Long.MAX_VALUE))
        .maxQuantity(json.number("maxQuantity", Long.MAX_VALUE))
        .build();
  }

  private static Support support(Fields json) throws ProgramFault {
    json.allowOnly("restrictions", "assumedInitially", "allocating", "limitedTo");
    List<Restriction> restrictions =
        json.someChoices("restrictions", EnumSet.allOf(Restriction.class));
    Support support = Support.of(restrictions.get(0), restrictions.toArray(Restriction[]::new));
    support = json.flag("assumedInitially") ? support.assumedInitially() : support;
    support = json.flag("allocating") ? support.allocating() : support;
    return json.has("limitedTo") ? support.limitedTo(json.text("limitedTo")) : support;
  }
}
