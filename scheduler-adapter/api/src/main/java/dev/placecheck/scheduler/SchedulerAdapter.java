package dev.placecheck.scheduler;

/**
 * Connects one scheduler to placecheck. An adapter translates and never judges.
 *
 * <p>The calling protocol:
 *
 * <ol>
 *   <li>{@link java.util.ServiceLoader} makes the adapter, through a public constructor that must
 *       be cheap and must not load the scheduler. The adapter is chosen by its {@link #name}.
 *   <li>{@link #open} is called once for a run. The command line calls it once in each of its
 *       worker JVMs instead, and again in a new one after a hang or an exit, unless the adapter
 *       {@link #runsOutsideJvm}.
 *   <li>{@link Scheduler#dialect} and {@link Scheduler#modes} say which questions may follow.
 *   <li>{@link Scheduler#ask} and {@link Scheduler#askAll} are called any number of times, from
 *       several threads at once. Each case is well formed and inside the dialect, and its arguments
 *       meet their spec's {@code requires}. An answer must not depend on earlier questions: a
 *       failing case is asked again, then without its constraint, then in many smaller forms.
 *   <li>{@link Scheduler#close} is called once, whatever happened.
 * </ol>
 */
public interface SchedulerAdapter {
  /** Returns the name that {@code --scheduler} selects, in lower case. */
  String name();

  /**
   * Starts the scheduler.
   *
   * @throws dev.placecheck.model.BadInputException if it is missing or an option is wrong
   */
  Scheduler open(SchedulerSettings settings);

  /**
   * Returns whether the scheduler runs in processes that the adapter starts, holds to {@link
   * Question#timeLimit} and stops. Such an adapter gets no worker JVM around it.
   */
  default boolean runsOutsideJvm() {
    return false;
  }
}
