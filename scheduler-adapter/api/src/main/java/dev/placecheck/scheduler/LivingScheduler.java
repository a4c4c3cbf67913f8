package dev.placecheck.scheduler;

import dev.placecheck.model.Case;
import dev.placecheck.model.Event;
import dev.placecheck.model.Vm;
import java.util.List;
import java.util.Set;

/**
 * A scheduler that keeps its cache and its queue for the length of one scenario.
 *
 * <p>An adapter declares {@link Mode#SCENARIO} and a {@link dev.placecheck.model.ScenarioSupport}.
 * In {@link Scheduler#ask}, it answers a question of that mode by making one of these and returning
 * its {@link #play}. That calls, from one thread:
 *
 * <ol>
 *   <li>{@link #start}, once;
 *   <li>for each event, {@link #apply}, then {@link #allowed} for each VM that waits. An event that
 *       the scheduler's own choices have made void is left out;
 *   <li>at the end, {@link #allowed} for each VM that was never submitted. A scenario ends early
 *       once a waiting VM is allowed somewhere.
 * </ol>
 *
 * <p>A cluster is given as a {@link Case} with the nodes that are there and the VMs that are not
 * gone. A waiting VM is ready. Its events are the stops that are under way.
 */
public interface LivingScheduler {
  /**
   * Ends a scenario with another answer, such as a time-out. Anything else that is thrown is a
   * crash.
   */
  final class Ended extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Answer answer;

    /** Ends it so. */
    public Ended(Answer answer) {
      super(null, null, false, false);
      this.answer = answer;
    }
  }

  /** Gives the scheduler the nodes and the running VMs. It does not hear of the ready ones yet. */
  void start(Case cluster);

  /**
   * Lets an event happen, and returns once the scheduler has seen it and has nothing left to do.
   * Slow is not stuck: a VM that is backing off is not done with.
   *
   * @param cluster as the event leaves it
   * @return what the scheduler did meanwhile, in any order
   */
  List<Decision> apply(Event event, Case cluster);

  /**
   * Returns the ids of the nodes where the scheduler would place a new VM just like that one, at
   * once and with no eviction. Asking must wake no waiting VM.
   */
  Set<String> allowed(Vm vm);

  /** Plays a question's scenario. */
  default Answer play(Question question) {
    try {
      return ScenarioPlayer.play(this, question.problem());
    } catch (Ended early) {
      return early.answer;
    }
  }
}
