package dev.placecheck.conform.internal;

import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Scheduler;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Checks an adapter. It stops where a failure would make the later checks meaningless. */
public final class Conformance {
  private Conformance() {}

  /**
   * Runs the checks.
   *
   * @param modes those to check; the scheduler must have them
   * @param listener hears of each check as it ends
   * @return whether none failed
   */
  public static boolean check(
      Oracle oracle,
      Scheduler scheduler,
      Set<Mode> modes,
      Duration timeLimit,
      Consumer<Requirement> listener) {
    List<Requirement> checks = new ArrayList<>();
    Consumer<Requirement> record = listener.andThen(checks::add);
    Requirement dialect = DialectCheck.of(oracle, scheduler.dialect());
    record.accept(dialect);
    if (!dialect.hasFailed()) {
      for (Mode mode : new TreeSet<>(modes)) {
        Requirement own =
            mode == Mode.SCENARIO ? DialectCheck.ofScenarios(oracle, scheduler.dialect()) : dialect;
        if (own.hasFailed()) {
          record.accept(own);
        } else {
          new ModeChecks(new Examiner(oracle, scheduler, mode, timeLimit), record).run();
        }
      }
    }
    return checks.stream().noneMatch(Requirement::hasFailed);
  }
}
