package dev.placecheck.scheduler.pacemaker.internal;

import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerAdapter;
import dev.placecheck.scheduler.SchedulerSettings;

/** {@code --scheduler pacemaker}. */
public final class PacemakerAdapter implements SchedulerAdapter {
  @Override
  public String name() {
    return "pacemaker";
  }

  @Override
  public boolean runsOutsideJvm() {
    return true;
  }

  @Override
  public Scheduler open(SchedulerSettings settings) {
    return new PacemakerScheduler(settings);
  }
}
