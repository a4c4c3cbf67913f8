package dev.placecheck.campaign.internal.job;

import dev.placecheck.campaign.internal.audit.Audits;
import dev.placecheck.campaign.internal.label.Examiner;
import dev.placecheck.isolation.internal.SchedulerChoice;
import dev.placecheck.model.BadInputException;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Scheduler;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Who is asked, how, and against which specs.
 *
 * @param scheduler {@code NAME[@VERSION]}
 * @param interrupt whether to audit the late and stopped executions of each plan that comes back
 * @param timeLimit for one case
 */
public record Setup(
    String scheduler,
    Map<String, String> options,
    Mode mode,
    boolean interrupt,
    Duration timeLimit,
    SpecChoice specs) {
  public static final String DEFAULT_SCHEDULER = "btrplace";

  public Setup {
    options = Collections.unmodifiableMap(new TreeMap<>(options));
    if (interrupt && mode != Mode.FREE) {
      throw new BadInputException(
          "only plans that the scheduler chose can be interrupted\nAdd --mode free.");
    }
  }

  /** Returns that scheduler with every default. */
  public static Setup of(String scheduler, Map<String, String> options, Mode mode) {
    return new Setup(
        scheduler, options, mode, false, Examiner.DEFAULT_TIME_LIMIT, SpecChoice.CATALOGUE);
  }

  public SchedulerChoice choice() {
    return SchedulerChoice.parse(scheduler, specs.classpathEntries(), options);
  }

  public Examiner examiner(Oracle oracle, Scheduler opened) {
    return new Examiner(oracle, opened, mode, timeLimit)
        .auditedBy(interrupt ? Audits.ofExecutions() : null);
  }

  /** Returns the command line's words for all that is not a default. */
  public List<String> flags() {
    List<String> flags = new ArrayList<>();
    if (!scheduler.equals(DEFAULT_SCHEDULER)) {
      flags.addAll(List.of("--scheduler", scheduler));
    }
    options.forEach((name, value) -> flags.addAll(List.of("--option", name + "=" + value)));
    if (mode != Mode.PINNED) {
      flags.addAll(List.of("--mode", mode.toString()));
    }
    if (interrupt) {
      flags.add("--interrupt");
    }
    if (!timeLimit.equals(Examiner.DEFAULT_TIME_LIMIT)) {
      flags.addAll(List.of("--case-timeout", timeLimit.toMillis() + "ms"));
    }
    flags.addAll(specs.flags());
    return flags;
  }
}
