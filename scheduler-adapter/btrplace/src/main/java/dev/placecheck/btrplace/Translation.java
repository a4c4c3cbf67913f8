package dev.placecheck.btrplace;

import dev.placecheck.btrplace.internal.TimePin;
import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Constraint;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.internal.OwnFile;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.btrplace.model.Instance;
import org.btrplace.model.Node;
import org.btrplace.model.constraint.MinMTTR;
import org.btrplace.model.constraint.OptConstraint;
import org.btrplace.model.constraint.Overbook;
import org.btrplace.model.constraint.SatConstraint;
import org.btrplace.model.view.ShareableResource;
import org.btrplace.model.view.network.Network;

/** One question in BtrPlace's terms. */
final class Translation {
  /** A side constraint, and what its constructor took. */
  record Side(SatConstraint constraint, boolean continuous, List<Object> arguments) {}

  private final Question question;
  private final int horizon;
  private final Cluster cluster;
  private final List<Side> sides = new ArrayList<>();
  private final List<SatConstraint> constraints = new ArrayList<>();
  private final Set<SatConstraint> shown = new HashSet<>();
  private final List<Constraint> onTheModel = new ArrayList<>();
  private boolean allocating;
  private OptConstraint objective = new MinMTTR();

  Translation(Question question, Vocabulary vocabulary, int horizon) {
    this.question = question;
    this.horizon = horizon;
    cluster = new Cluster(question.problem(), vocabulary.attributes());
    // These come first, to meet the open domains that they meet when nothing is pinned.
    for (Constraint constraint : question.problem().constraints()) {
      if (vocabulary.isOnTheModel(constraint.name())) {
        onTheModel.add(constraint);
      } else {
        addSide(constraint, vocabulary.mapping(constraint.name()));
      }
    }
    for (Action action : question.problem().plan()) {
      admit(action);
    }
    cluster.resources().attach(cluster, constraints);
    switch (question.mode()) {
      case SCENARIO -> throw new IllegalArgumentException("BtrPlace plays no scenario");
      case PINNED -> new Targets(cluster, constraints, shown).pinPlan();
      case FREE -> new Targets(cluster, constraints, shown).reach(question.goal());
      case CHECKER -> addDefaultRatios();
    }
    new NetworkView(cluster).attach(!usesOf(NetworkView.RULE).isEmpty(), question);
    if (hasNetwork()) {
      constraints.replaceAll(each -> each instanceof TimePin pin ? pin.afterPlacement() : each);
    }
    Reinstantiation.allow(
        cluster,
        usesOf(Reinstantiation.RULE).stream()
            .flatMap(use -> use.ids(0).stream())
            .collect(Collectors.toSet()));
  }

  /** Has BtrPlace read a file, and adds nothing to it. */
  Translation(Question question, OwnFile file, int horizon) {
    this.question = question;
    this.horizon = horizon;
    Instance read = InstanceReader.read(file.text());
    cluster = new Cluster(question.problem(), read.getModel(), file);
    constraints.addAll(read.getSatConstraints());
    objective = read.getOptConstraint();
  }

  /** Returns BtrPlace's default, or a file's own. */
  OptConstraint objective() {
    return objective;
  }

  Mode mode() {
    return question.mode();
  }

  /** Returns the tick by which a plan must end. */
  int horizon() {
    return horizon;
  }

  Cluster cluster() {
    return cluster;
  }

  List<Side> sides() {
    return sides;
  }

  /** Returns the side constraints, then those that the mode adds. */
  List<SatConstraint> constraints() {
    return constraints;
  }

  /** Returns the constraints that the mode adds. */
  List<SatConstraint> added() {
    return constraints.subList(sides.size(), constraints.size());
  }

  /** Returns whether that is a state or a host that an action of the plan plainly leads to. */
  boolean isShownByActions(Object addition) {
    return shown.contains(addition);
  }

  /** Returns whether a side constraint lets BtrPlace choose allocations. */
  boolean allocating() {
    return allocating;
  }

  /** Returns the time limit as BtrPlace takes it: in whole seconds, where 0 would mean none. */
  int seconds() {
    Duration limit = question.timeLimit();
    long whole = Math.min(limit.toSeconds(), Integer.MAX_VALUE - 1);
    return (int) Math.max(1, limit.toNanosPart() > 0 ? whole + 1 : whole);
  }

  /**
   * Returns whether BtrPlace's plan has just the case's actions, with nothing added such as a
   * bandwidth.
   */
  boolean isPlain() {
    return onTheModel.isEmpty() && !hasNetwork();
  }

  boolean hasNetwork() {
    return Network.get(cluster.model()) != null;
  }

  private List<Constraint> usesOf(String rule) {
    return onTheModel.stream().filter(use -> use.name().equalsIgnoreCase(rule)).toList();
  }

  private void addSide(Constraint constraint, ConstraintMapping mapping) {
    if (!mapping.support().restrictions().contains(constraint.restriction())) {
      throw new UnsupportedCase(constraint.name() + " cannot be " + constraint.restriction());
    }
    CaseArguments arguments = new CaseArguments(constraint, cluster, horizon);
    SatConstraint made;
    try {
      made = mapping.create(arguments);
    } catch (IllegalArgumentException refusal) {
      throw new UnsupportedCase(constraint.name() + ": " + refusal.getMessage());
    }
    made.setContinuous(constraint.continuous());
    allocating |= mapping.support().isAllocating();
    sides.add(new Side(made, constraint.continuous(), arguments.valuesRead()));
    constraints.add(made);
  }

  private void admit(Action action) {
    if (action.end() > horizon) {
      throw new UnsupportedCase("BtrPlace's plans end by tick " + horizon);
    }
    if (action.kind() == ActionKind.KILL && action.start() > 0) {
      throw new UnsupportedCase("BtrPlace starts every kill at tick 0");
    }
    if (action.kind() == ActionKind.ALLOCATE) {
      if (!allocating && question.mode() == Mode.PINNED) {
        throw new UnsupportedCase("BtrPlace allocates only to meet a constraint");
      }
      cluster.resources().declare(Objects.requireNonNull(action.resource()));
    }
  }

  /**
   * Capacities have no checker of their own. BtrPlace documents them as an overbooking ratio of 1
   * wherever no other is given, and that has one.
   */
  private void addDefaultRatios() {
    for (ShareableResource view : cluster.resources().views()) {
      String resource = view.getResourceIdentifier();
      for (var described : question.problem().nodes()) {
        Node node = cluster.node(described.id());
        if (view.capacityDefined(node) && !isOverbooked(node, resource)) {
          constraints.add(new Overbook(node, resource, 1));
        }
      }
    }
  }

  private boolean isOverbooked(Node node, String resource) {
    return sides.stream()
        .anyMatch(
            side ->
                side.constraint() instanceof Overbook overbook
                    && overbook.getResource().equals(resource)
                    && overbook.getInvolvedNodes().contains(node));
  }
}
