package dev.placecheck.btrplace;

import static dev.placecheck.btrplace.Cases.boot;
import static dev.placecheck.btrplace.Cases.continuous;
import static dev.placecheck.btrplace.Cases.discrete;
import static dev.placecheck.btrplace.Cases.migrate;
import static dev.placecheck.btrplace.Cases.offline;
import static dev.placecheck.btrplace.Cases.online;
import static dev.placecheck.btrplace.Cases.ready;
import static dev.placecheck.btrplace.Cases.running;
import static dev.placecheck.btrplace.Cases.sleeping;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.internal.CaseFiles;
import dev.placecheck.model.internal.StoredCase;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Cases that several tests share. */
final class Examples {
  /** Uses of one constraint that {@link #scene} meets and breaks. */
  record Pair(Constraint met, Constraint broken) {}

  private Examples() {}

  /** Returns the defects of BtrPlace 1.9.3 that the adapter must show. */
  static List<StoredCase> defects() throws IOException {
    try (InputStream in = Examples.class.getResourceAsStream("defects.jsonl")) {
      return CaseFiles.parseLines(new String(in.readAllBytes(), StandardCharsets.UTF_8), "defects");
    }
  }

  /** A and C end on N2, B and D on N3, E on N1. */
  static Case scene(Constraint... constraints) {
    return Cases.of(
        List.of(
            online("N1", 8),
            online("N2", 8),
            online("N3", 8),
            offline("N4"),
            offline("N5"),
            online("N6"),
            online("N7")),
        List.of(
            running("A", "N1", 2),
            running("B", "N1", 1),
            running("C", "N2", 2),
            ready("D", 1),
            running("E", "N1", 1),
            running("F", "N2"),
            running("G", "N2"),
            ready("H"),
            running("I", "N1"),
            sleeping("J", "N3")),
        List.of(
            migrate("A", "N2", 0, 2),
            migrate("B", "N3", 2, 5),
            boot("D", "N3", 1, 2),
            Action.of(ActionKind.SHUTDOWN_VM, "F", 2, 4),
            Action.of(ActionKind.SUSPEND, "G", 0, 3),
            Action.of(ActionKind.KILL, "H", 0, 2),
            migrate("I", "N7", 1, 5),
            Action.of(ActionKind.RESUME, "J", "N3", 1, 3),
            Action.of(ActionKind.BOOT_NODE, "N4", 0, 2),
            Action.of(ActionKind.SHUTDOWN_NODE, "N6", 1, 4)),
        constraints);
  }

  /** Returns a pair for each constraint but overbook and preserve, which need other scenes. */
  static List<Pair> pairs() {
    var byNode = List.of(List.of("N2"), List.of("N3"));
    return List.of(
        new Pair(discrete("running", "D"), discrete("running", "F")),
        new Pair(discrete("ready", "F"), discrete("ready", "D")),
        new Pair(discrete("sleeping", "G"), discrete("sleeping", "F")),
        new Pair(discrete("killed", "H"), discrete("killed", "G")),
        new Pair(discrete("online", "N4"), discrete("online", "N6")),
        new Pair(discrete("offline", "N6"), discrete("offline", "N4")),
        new Pair(discrete("ban", "A", List.of("N1")), continuous("ban", "A", List.of("N1"))),
        new Pair(discrete("fence", "A", List.of("N2")), continuous("fence", "A", List.of("N2"))),
        new Pair(discrete("spread", List.of("A", "B")), discrete("spread", List.of("A", "C"))),
        new Pair(discrete("gather", List.of("A", "C")), discrete("gather", List.of("A", "B"))),
        new Pair(discrete("lonely", List.of("E")), discrete("lonely", List.of("A"))),
        new Pair(
            discrete("among", List.of("A", "C"), byNode),
            discrete("among", List.of("A", "B"), byNode)),
        new Pair(
            discrete("split", List.of(List.of("A", "C"), List.of("B"))),
            discrete("split", List.of(List.of("A"), List.of("C")))),
        new Pair(
            discrete("splitAmong", List.of(List.of("A", "C"), List.of("B")), byNode),
            discrete("splitAmong", List.of(List.of("A"), List.of("C")), byNode)),
        new Pair(continuous("root", "E"), continuous("root", "A")),
        new Pair(continuous("quarantine", "N4"), continuous("quarantine", "N2")),
        new Pair(
            discrete("maxOnline", List.of("N4", "N6"), 1L),
            continuous("maxOnline", List.of("N4", "N6"), 1L)),
        new Pair(
            discrete("runningCapacity", List.of("N1", "N2"), 3L),
            discrete("runningCapacity", List.of("N1", "N2"), 2L)),
        new Pair(
            discrete("resourceCapacity", List.of("N1", "N2"), "cpu", 5L),
            discrete("resourceCapacity", List.of("N1", "N2"), "cpu", 4L)),
        new Pair(continuous("noDelay", "A"), continuous("noDelay", "B")),
        new Pair(continuous("seq", List.of("D", "F")), continuous("seq", List.of("F", "D"))),
        new Pair(
            continuous("serialize", List.of("A", "B")), continuous("serialize", List.of("A", "I"))),
        new Pair(continuous("precedence", "A", "B"), continuous("precedence", "B", "A")),
        new Pair(continuous("sync", List.of("B", "I")), continuous("sync", List.of("A", "B"))),
        new Pair(continuous("deadline", "B", 5L), continuous("deadline", "B", 4L)));
  }

  static Case overbooked(long capacity, long percent, long load) {
    return Cases.of(
        List.of(online("N1", capacity)),
        List.of(ready("A", load)),
        List.of(boot("A", "N1", 0, 1)),
        continuous("overbook", "N1", "cpu", percent));
  }

  /** Three VMs that must grow: one stays, one migrates, one boots. */
  static Case preserved() {
    return Cases.of(
        List.of(online("N1", 4), online("N2", 9)),
        List.of(running("A", "N1", 1), running("B", "N1", 2), ready("C", 1)),
        List.of(migrate("B", "N2", 1, 3), boot("C", "N2", 2, 4)),
        discrete("preserve", "A", "cpu", 4L),
        discrete("preserve", "B", "cpu", 5L),
        discrete("preserve", "C", "cpu", 3L));
  }

  static Case together(Constraint constraint) {
    return Cases.of(
        List.of(online("N1"), online("N2")),
        List.of(running("A", "N1"), running("B", "N1"), running("C", "N2")),
        List.of(),
        constraint);
  }
}
