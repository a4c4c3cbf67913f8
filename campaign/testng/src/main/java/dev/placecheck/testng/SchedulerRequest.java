package dev.placecheck.testng;

import dev.placecheck.campaign.internal.job.Provenance;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.campaign.internal.job.SpecChoice;
import dev.placecheck.isolation.internal.SchedulerChoice;
import dev.placecheck.isolation.internal.Schedulers;
import dev.placecheck.model.BadInputException;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerAdapter;
import dev.placecheck.scheduler.SchedulerSettings;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The scheduler that a campaign asks for, and how to open it. */
final class SchedulerRequest {
  private static final String ASSERTIONS = "assertions";

  final Map<String, String> options = new TreeMap<>();
  String name = Setup.DEFAULT_SCHEDULER;
  @Nullable SchedulerAdapter adapter;
  @Nullable Mode mode;
  boolean interrupt;
  boolean assertions;
  boolean isolated;

  /** Returns the setup, with what the campaign left open taken from a saved case. */
  Setup setup(SpecChoice specs, Duration caseTimeout, Provenance saved) {
    if (interrupt && mode != Mode.FREE) {
      throw new BadInputException(
          "only plans that the scheduler chose can be interrupted\nAdd mode(Mode.FREE).");
    }
    Map<String, String> all = new TreeMap<>();
    if (adapterOf(saved.scheduler()).equals(adapterOf(name))) {
      all.putAll(saved.switches());
    }
    all.putAll(options);
    // That adapter sets the status of its own libraries, whatever the class loader's default.
    if (assertions && adapterOf(name).equals(Setup.DEFAULT_SCHEDULER)) {
      all.put(ASSERTIONS, "true");
    }
    return new Setup(
        name,
        all,
        mode != null ? mode : saved.mode(),
        interrupt || (mode == null && saved.interrupt()),
        caseTimeout,
        specs);
  }

  private static String adapterOf(String nameAtVersion) {
    return SchedulerChoice.parse(nameAtVersion, List.of(), Map.of()).name();
  }

  /** Opens the scheduler for as long as some work takes. */
  <T> T using(Setup setup, Function<Scheduler, T> work) {
    if (isolated) {
      try (Scheduler opened = openIsolated(setup)) {
        return work.apply(opened);
      }
    }
    ClassLoader loader =
        adapter == null
            ? Thread.currentThread().getContextClassLoader()
            : adapter.getClass().getClassLoader();
    return AssertionStatus.during(
        loader,
        assertions,
        () -> {
          try (Scheduler opened = new TraceRestorer(openHere(setup))) {
            return work.apply(opened);
          }
        });
  }

  private Scheduler openHere(Setup setup) {
    return adapter == null
        ? Schedulers.inThisJvm(setup.choice())
        : Schedulers.inThisJvm(adapter, new SchedulerSettings(null, setup.options()));
  }

  private Scheduler openIsolated(Setup setup) {
    if (adapter != null) {
      throw new BadInputException(
          "the adapter object '"
              + name
              + "' cannot move to a worker JVM\nMake it a service and choose it by name, or leave out isolate().");
    }
    if (assertions && !setup.options().containsKey(ASSERTIONS)) {
      throw new BadInputException(
          "assertions cannot be turned on in a worker JVM of '"
              + name
              + "'\nLeave out isolate() or enableAssertions().");
    }
    return Schedulers.isolated(setup.choice());
  }
}
