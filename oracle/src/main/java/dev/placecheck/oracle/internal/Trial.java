package dev.placecheck.oracle.internal;

import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.internal.Namer;
import dev.placecheck.model.internal.Scenario;
import java.util.List;

/**
 * A case in the form that the oracle judges and the fuzzer edits: positions for names, rules for
 * specs.
 */
public record Trial(Scenario scenario, List<Use> uses) {
  public Trial with(Scenario other) {
    return new Trial(other, uses);
  }

  public Trial withUses(List<Use> others) {
    return new Trial(scenario, others);
  }

  public Trial withUse(int position, Use use) {
    return withUses(Scenario.replace(uses, position, use));
  }

  public Trial withArgument(int use, int position, Argument argument) {
    return withUse(use, uses.get(use).withArgument(position, argument));
  }

  public Case toCase() {
    Constraint[] constraints = new Constraint[uses.size()];
    for (int i = 0; i < constraints.length; i++) {
      constraints[i] = uses.get(i).toConstraint(scenario);
    }
    return Namer.toCase(scenario, List.of(constraints));
  }

  /** Returns how many VMs, nodes or resources a scenario has. */
  public static int count(Scenario scenario, Type.Scalar element) {
    return switch (element) {
      case VM -> scenario.vms().size();
      case NODE -> scenario.nodes().size();
      case RESOURCE -> scenario.resources().size();
      default -> throw new IllegalArgumentException("a scenario has no " + element + " elements");
    };
  }
}
