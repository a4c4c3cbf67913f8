package dev.placecheck.testng;

import dev.placecheck.btrplace.BtrPlaceAdapter;
import dev.placecheck.model.Dialect;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerAdapter;
import dev.placecheck.scheduler.SchedulerSettings;
import java.util.function.Consumer;

/** The real BtrPlace, after a step that may throw or hang. */
record Tampered(Consumer<Question> first) implements SchedulerAdapter {
  @Override
  public String name() {
    return "tampered";
  }

  @Override
  public Scheduler open(SchedulerSettings settings) {
    Scheduler real = new BtrPlaceAdapter().open(settings);
    return new Scheduler() {
      @Override
      public Dialect dialect() {
        return real.dialect();
      }

      @Override
      public Answer ask(Question question) {
        first.accept(question);
        return real.ask(question);
      }
    };
  }
}
