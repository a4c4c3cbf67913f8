package dev.placecheck.scheduler.process.internal;

import dev.placecheck.model.BadInputException;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerAdapter;
import dev.placecheck.scheduler.SchedulerSettings;
import java.util.List;

/** {@code --scheduler process}: any program, started by a shell command. */
public final class ProcessAdapter implements SchedulerAdapter {
  @Override
  public String name() {
    return "process";
  }

  @Override
  public boolean runsOutsideJvm() {
    return true;
  }

  @Override
  public Scheduler open(SchedulerSettings settings) {
    settings.allowOnly("command", Launch.START_LIMIT, Launch.SHOW_ERRORS);
    if (settings.version() != null) {
      throw new BadInputException(
          "scheduler 'process' has no version '"
              + settings.version()
              + "'\nLeave it out: the command chooses the version.");
    }
    String command = settings.options().getOrDefault("command", "");
    if (command.isBlank()) {
      throw new BadInputException(
          "scheduler 'process' has no command\nName one: --option command=\"python3 adapter.py\".");
    }
    return new ProcessScheduler(
        Launch.of("'" + command + "'", List.of("/bin/sh", "-c", command), settings));
  }
}
