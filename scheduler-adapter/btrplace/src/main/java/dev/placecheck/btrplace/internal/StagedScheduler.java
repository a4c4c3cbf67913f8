package dev.placecheck.btrplace.internal;

import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import org.jspecify.annotations.Nullable;

/**
 * The three steps of a pinned or free question, for a benchmark to time apart. What {@code
 * BtrPlaceAdapter.open} returns implements it.
 *
 * @param <I> the question in BtrPlace's terms; may be solved any number of times
 * @param <P> BtrPlace's plan
 */
public interface StagedScheduler<I, P> {
  /** Translates a question that is inside the dialect. */
  I build(Question question);

  /** Calls BtrPlace and nothing else. */
  @Nullable P solve(I instance);

  /** Translates the result back. */
  Answer read(I instance, @Nullable P plan);
}
