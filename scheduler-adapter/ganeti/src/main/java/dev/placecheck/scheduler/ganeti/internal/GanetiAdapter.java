package dev.placecheck.scheduler.ganeti.internal;

import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerAdapter;
import dev.placecheck.scheduler.SchedulerSettings;

/** {@code --scheduler ganeti}. */
public final class GanetiAdapter implements SchedulerAdapter {
  @Override
  public String name() {
    return "ganeti";
  }

  @Override
  public boolean runsOutsideJvm() {
    return true;
  }

  @Override
  public Scheduler open(SchedulerSettings settings) {
    return new GanetiScheduler(settings);
  }
}
