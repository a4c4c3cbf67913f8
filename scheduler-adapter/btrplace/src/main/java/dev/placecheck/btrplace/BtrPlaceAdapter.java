package dev.placecheck.btrplace;

import dev.placecheck.model.BadInputException;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerAdapter;
import dev.placecheck.scheduler.SchedulerSettings;
import dev.placecheck.scheduler.internal.mapping.Mapping;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/**
 * Runs the BtrPlace build that is on the class path. Its options are {@code repair}, {@code
 * optimize} and {@code assertions}, all off by default, {@code mapping}, a file that maps
 * attributes, {@code objective}, the cost to minimise in free mode, and {@code partition}, the
 * number of nodes that are solved together. Immutable.
 */
public final class BtrPlaceAdapter implements SchedulerAdapter {
  private final List<ConstraintMapping> mappings;

  /** Knows BtrPlace's own constraints, and those of every {@link ConstraintMappings} service. */
  public BtrPlaceAdapter() {
    this(List.of());
  }

  private BtrPlaceAdapter(List<ConstraintMapping> mappings) {
    this.mappings = mappings;
  }

  /** Returns an adapter that also has this mapping, in place of any other of the same name. */
  public BtrPlaceAdapter with(ConstraintMapping mapping) {
    return new BtrPlaceAdapter(Stream.concat(mappings.stream(), Stream.of(mapping)).toList());
  }

  @Override
  public String name() {
    return "btrplace";
  }

  @Override
  public Scheduler open(SchedulerSettings settings) {
    settings.allowOnly(
        "assertions", Mapping.OPTION, "objective", "optimize", Partitioning.OPTION, "repair");
    try {
      Build build = Build.find(settings);
      FailureLineFilter.install();
      return new BtrPlaceScheduler(build, new Vocabulary(ownMappings(), settings), settings);
    } catch (LinkageError e) {
      throw new BadInputException(
          "this BtrPlace build cannot be used: "
              + e
              + "\nPut scheduler-choco and all its dependencies on the class path.",
          e);
    }
  }

  private List<ConstraintMapping> ownMappings() {
    List<ConstraintMapping> all = new ArrayList<>();
    try {
      ServiceLoader.load(ConstraintMappings.class, BtrPlaceAdapter.class.getClassLoader())
          .forEach(service -> all.addAll(service.mappings()));
    } catch (ServiceConfigurationError e) {
      throw new BadInputException(
          "cannot load constraint mappings: "
              + e.getMessage()
              + "\nEach line of the service file must name a public class with a public"
              + " constructor that takes nothing.",
          e);
    }
    all.addAll(mappings);
    return all;
  }
}
