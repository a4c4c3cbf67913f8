package dev.placecheck.isolation.internal;

import dev.placecheck.model.BadInputException;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerAdapter;
import dev.placecheck.scheduler.SchedulerSettings;
import java.util.List;
import java.util.concurrent.CancellationException;

/**
 * Opens schedulers so that their faults become answers.
 *
 * <p>A scheduler from here is thread-safe. Its {@code ask} and {@code askAll} answer {@link
 * Answer.Crashed} or {@link Answer.TimedOut} when the real one throws, dies or hangs. They and
 * {@code export} throw {@link CancellationException} once it is closed, the JVM is shutting down or
 * the caller is interrupted, and {@link IllegalStateException} if no worker JVM starts any more.
 * {@code dialect}, {@code modes} and {@code facts} always answer.
 *
 * <p>Opening throws {@link BadInputException} if the scheduler is unknown or does not start.
 */
public final class Schedulers {
  private Schedulers() {}

  /** Opens a scheduler in worker JVMs, one for each thread that is asking at the same time. */
  public static Scheduler isolated(SchedulerChoice choice) {
    FoundAdapter found = new AdapterSearch(choice).find();
    return found.adapter().runsOutsideJvm()
        ? inThisJvm(found.adapter(), choice.settings())
        : new IsolatedScheduler(found, choice, List.of());
  }

  /**
   * Like {@link #isolated}, and measures line coverage. It needs this module's optional
   * dependencies.
   */
  public static CoveredScheduler isolatedWithCoverage(SchedulerChoice choice) {
    return CoverageScheduler.open(new AdapterSearch(choice).find(), choice);
  }

  /** Opens a scheduler where breakpoints work. An exit or a heap that stays full ends this JVM. */
  public static Scheduler inThisJvm(SchedulerChoice choice) {
    FoundAdapter found = new AdapterSearch(choice).find();
    return inThisJvm(found.adapter(), choice.settings());
  }

  /** Like {@link #inThisJvm(SchedulerChoice)}, for an adapter at hand. */
  public static Scheduler inThisJvm(SchedulerAdapter adapter, SchedulerSettings settings) {
    return new SameJvmScheduler(adapter, settings);
  }
}
