package dev.placecheck.btrplace;

import dev.placecheck.btrplace.internal.TimePin;
import dev.placecheck.model.Action;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.internal.Remark;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.btrplace.model.Node;
import org.btrplace.model.VM;
import org.btrplace.model.constraint.SatConstraint;
import org.btrplace.model.view.ShareableResource;
import org.btrplace.model.view.network.Network;

/** Words the results of {@link RemarkExperiments}, with the case's own ids. */
final class RemarkText {
  private final Cluster cluster;

  RemarkText(Cluster cluster) {
    this.cluster = cluster;
  }

  Remark dependsOnPinning(Answer late, Answer open) {
    return new Remark(
        Remark.Kind.DEPENDS_ON_PINNING,
        "This depends on how the plan is pinned: placecheck and the exported test fix its times"
            + " before the first propagation. When they are fixed during the search, BtrPlace "
            + outcome(late)
            + ". With stock constraints that leave them open, it "
            + outcome(open)
            + ".");
  }

  Remark needsAdded(List<Object> needed, Answer without) {
    return new Remark(
        Remark.Kind.NEEDS_ADDED,
        "To repeat this, also give BtrPlace "
            + needed.stream().map(this::expression).collect(Collectors.joining(" and "))
            + (needed.size() == 1 ? ". Without it" : ". Without them")
            + ", BtrPlace "
            + outcome(without)
            + "."
            + (needed.stream().anyMatch(TimePin.class::isInstance)
                ? " During, a class of the exported test, fixes an action's start and end."
                : ""));
  }

  /** Names what the model has for post-copy and for copies, which the case does not show. */
  Stream<Remark> onTheModel() {
    Network network = Network.get(cluster.model());
    if (network != null && network.getRouting() instanceof NetworkView.Unhindered) {
      return Stream.of(
          new Remark(
              Remark.Kind.NEEDS_ADDED,
              "To repeat this, attach a network view, without which BtrPlace ignores postCopy, and give each running VM a memUsed."));
    }
    return cluster.source().plan().stream()
        .filter(action -> action.attributes().containsKey("copy"))
        .map(action -> cluster.vm(action.subject()))
        .filter(vm -> cluster.model().getAttributes().isSet(vm, "forge"))
        .map(
            vm ->
                new Remark(
                    Remark.Kind.NEEDS_ADDED,
                    Stream.of("forge", "shutdown", "migrate")
                        .map(key -> key + "=" + cluster.model().getAttributes().get(vm, key, 1))
                        .collect(
                            Collectors.joining(
                                ", ",
                                "To repeat this, give " + cluster.id(vm) + " the durations ",
                                "."))));
  }

  private String expression(Object addition) {
    if (addition instanceof ShareableResource view) {
      return "new ShareableResource(" + values(InstanceSource.arguments(view)) + ")";
    }
    String type = addition instanceof TimePin ? "During" : addition.getClass().getSimpleName();
    return "new " + type + "(" + values(InstanceSource.arguments((SatConstraint) addition)) + ")";
  }

  private String values(Collection<?> values) {
    return values.stream().map(this::value).collect(Collectors.joining(", "));
  }

  private String value(Object value) {
    if (value instanceof VM vm) {
      return cluster.id(vm);
    } else if (value instanceof Node node) {
      return cluster.id(node);
    } else if (value instanceof Collection<?> members) {
      return "Set.of(" + values(members) + ")";
    }
    return value instanceof String text ? JavaSource.quote(text) : value.toString();
  }

  private static String outcome(Answer answer) {
    if (answer instanceof Answer.Planned planned) {
      return planned.plan().isEmpty()
          ? "returns an empty plan"
          : planned.plan().stream()
              .map(RemarkText::action)
              .collect(Collectors.joining(", ", "plans ", ""));
    } else if (answer instanceof Answer.Refused refused) {
      return refused.reason().isEmpty() ? "finds no solution" : "refuses the plan";
    } else if (answer instanceof Answer.Crashed crash) {
      return "throws " + crash.type();
    } else if (answer instanceof Answer.Unsupported unsupported) {
      return "does not take the case (" + unsupported.reason() + ")";
    }
    return answer instanceof Answer.Accepted ? "accepts the plan" : "does not answer in time";
  }

  private static String action(Action action) {
    return action.kind()
        + " "
        + action.subject()
        + (action.to() == null ? "" : " to " + action.to())
        + " at ticks "
        + action.start()
        + "-"
        + action.end();
  }
}
