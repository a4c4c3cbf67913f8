package dev.placecheck.scheduler.reference;

import dev.placecheck.scheduler.reference.internal.NodeTransition;
import dev.placecheck.scheduler.reference.internal.Reconfiguration;
import dev.placecheck.scheduler.reference.internal.Request;
import dev.placecheck.scheduler.reference.internal.TooLargeException;
import dev.placecheck.scheduler.reference.internal.VmTransition;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

/** The costs that the reference can minimise. */
final class Objectives {
  static final List<String> NAMES = List.of("minMTTR", "minMigrations");

  private Objectives() {}

  /** An action that does not happen starts and ends at 0, so it costs nothing. */
  static IntVar cost(String name, Reconfiguration plan, Model model) {
    List<IntVar> terms = new ArrayList<>(List.of(model.intVar(0)));
    List<Integer> signs = new ArrayList<>(List.of(1));
    BiConsumer<IntVar, Integer> add =
        (term, sign) -> {
          terms.add(term);
          signs.add(sign);
        };
    if (name.equals(NAMES.get(0))) {
      Stream.concat(
              plan.vms().stream().map(VmTransition::task),
              plan.nodes().stream().map(NodeTransition::task))
          .forEach(task -> add.accept(task.end(), 1));
    } else {
      for (VmTransition vm : plan.vms()) {
        if (vm.startsRunning() && vm.arrival().isPresent()) {
          add.accept(vm.task().end(), 1);
          add.accept(vm.task().start(), -1);
        }
      }
    }
    long most = terms.stream().mapToLong(IntVar::getUB).sum();
    if (most > Request.MAX_VALUE) {
      throw new TooLargeException("a cost", most, Request.MAX_VALUE);
    }
    IntVar cost = model.intVar(0, (int) most, true);
    model
        .scalar(
            terms.toArray(IntVar[]::new),
            signs.stream().mapToInt(Integer::intValue).toArray(),
            "=",
            cost)
        .post();
    return cost;
  }
}
