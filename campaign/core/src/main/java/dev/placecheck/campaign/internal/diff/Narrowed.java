package dev.placecheck.campaign.internal.diff;

import dev.placecheck.campaign.internal.check.Comparing;
import dev.placecheck.model.Dialect;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import java.util.List;
import java.util.Set;

/** A scheduler that is asked only what a smaller dialect allows. Its owner closes it. */
record Narrowed(Scheduler whole, Dialect dialect, Set<String> unlikeRules)
    implements Scheduler, Comparing {
  @Override
  public Set<Mode> modes() {
    return whole.modes();
  }

  @Override
  public Answer ask(Question question) {
    return whole.ask(question);
  }

  @Override
  public List<Answer> askAll(List<Question> questions) {
    return whole.askAll(questions);
  }
}
