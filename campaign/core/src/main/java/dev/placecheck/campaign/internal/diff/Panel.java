package dev.placecheck.campaign.internal.diff;

import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.campaign.internal.label.Examiner;
import dev.placecheck.isolation.internal.SchedulerChoice;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Dialect;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Scheduler;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;

/** The open schedulers of a comparison. */
public final class Panel implements AutoCloseable {
  private final Setup shared;
  private final List<Side> sides;
  private final Map<String, Scheduler> opened = new LinkedHashMap<>();

  /**
   * Opens every side, or none.
   *
   * @param shared the mode, limits, specs and options of all sides; its scheduler is not used
   */
  public Panel(List<Side> sides, Setup shared, Function<SchedulerChoice, Scheduler> opener) {
    this.shared = shared;
    this.sides = sides;
    try {
      sides.forEach(
          side ->
              opened.put(
                  side.name(), naming(side.name(), () -> opener.apply(side.choice(shared)))));
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  private static <T> T naming(String side, Supplier<T> work) {
    try {
      return work.get();
    } catch (BadInputException e) {
      throw new BadInputException(side + ": " + e.getMessage(), e);
    }
  }

  Lineup lineup(Mode mode) {
    Map<String, Dialect> dialects = new LinkedHashMap<>();
    Map<String, Map<String, String>> facts = new LinkedHashMap<>();
    opened.forEach(
        (name, scheduler) -> {
          dialects.put(name, scheduler.dialect());
          facts.put(name, new TreeMap<>(scheduler.facts()));
        });
    Setup setup =
        new Setup(
            Setup.DEFAULT_SCHEDULER,
            shared.options(),
            mode,
            false,
            shared.timeLimit(),
            shared.specs());
    return new Lineup(sides, facts, setup, SharedDialect.of(dialects, mode));
  }

  CrossExamination crossExamination(Oracle oracle, Lineup lineup) {
    List<Examiner> examiners = new ArrayList<>();
    opened.forEach(
        (name, scheduler) ->
            examiners.add(
                naming(
                    name,
                    () ->
                        lineup
                            .setup()
                            .examiner(
                                oracle, new Narrowed(scheduler, lineup.shared().dialect())))));
    return new CrossExamination(List.copyOf(opened.keySet()), examiners);
  }

  @Override
  public void close() {
    opened.values().forEach(Scheduler::close);
  }
}
