package dev.placecheck.btrplace;

import dev.placecheck.model.BadInputException;
import java.util.List;
import java.util.Objects;
import org.btrplace.model.Instance;
import org.btrplace.model.Mapping;
import org.btrplace.model.constraint.SatConstraint;
import org.btrplace.scheduler.SchedulerException;
import org.btrplace.scheduler.choco.Parameters;
import org.btrplace.scheduler.choco.runner.InstanceSolver;

/**
 * BtrPlace's partitioned runner, which solves each run of so many nodes apart. Its module is
 * optional, so it is called by name.
 */
final class Partitioning {
  static final String OPTION = "partition";
  private static final String PACKAGE = "org.btrplace.scheduler.runner.disjoint.";
  private static final String UNSPLIT = "Unable to split ";

  private final int size;

  Partitioning(String nodes) {
    if (!nodes.matches("[1-9]\\d{0,5}")) {
      throw new BadInputException(
          "scheduler option '"
              + OPTION
              + "' is '"
              + nodes
              + "'\nGive the number of nodes in a partition, such as "
              + OPTION
              + "=2.");
    }
    size = Integer.parseInt(nodes);
    runner();
  }

  int size() {
    return size;
  }

  InstanceSolver runner() {
    try {
      Object runner =
          Class.forName(PACKAGE + "FixedSizePartitioning")
              .getConstructor(int.class)
              .newInstance(size);
      // With more, the partition that ends first would decide between a refusal and a crash.
      call(runner, "setWorkersCount", List.of(int.class), 1);
      return (InstanceSolver) runner;
    } catch (ReflectiveOperationException e) {
      throw new BadInputException(
          "BtrPlace's partitioned runner is not on the class path\nBuild its module 'split', in the version under test, and give it with --classpath.",
          e);
    }
  }

  /** Returns the runner, or throws an {@link UnsupportedCase} if it lacks a splitter. */
  InstanceSolver runnerFor(List<SatConstraint> constraints) {
    for (Class<?> type : constraints.stream().map(Object::getClass).distinct().toList()) {
      if (!splits(type)) {
        throw new UnsupportedCase(
            "the partitioned runner has no splitter for " + type.getSimpleName());
      }
    }
    return runner();
  }

  /** Returns whether the runner has a splitter for a constraint. */
  boolean splits(Class<?> constraint) {
    return (Boolean)
        call(
            call(runner(), "getSplitterMapper", List.of()),
            "isRegistered",
            List.of(Class.class),
            constraint);
  }

  /**
   * The runner's documented way to say that a constraint fits no partition. It has no type of its
   * own.
   */
  static boolean isRefusal(SchedulerException e) {
    return e.getCause() == null && Objects.toString(e.getMessage(), "").startsWith(UNSPLIT);
  }

  /** Returns the mapping of each partition, with the VMs that it is to boot. */
  List<Mapping> parts(Parameters parameters, Instance whole) {
    List<?> parts =
        (List<?>)
            call(runner(), "split", List.of(Parameters.class, Instance.class), parameters, whole);
    return parts.stream().map(part -> ((Instance) part).getModel().getMapping()).toList();
  }

  private static Object call(
      Object target, String method, List<Class<?>> types, Object... arguments) {
    try {
      return target
          .getClass()
          .getMethod(method, types.toArray(Class<?>[]::new))
          .invoke(target, arguments);
    } catch (ReflectiveOperationException e) {
      throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
    }
  }
}
