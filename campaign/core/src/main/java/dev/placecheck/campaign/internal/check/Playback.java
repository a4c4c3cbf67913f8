package dev.placecheck.campaign.internal.check;

import dev.placecheck.model.Event;
import dev.placecheck.model.internal.ScenarioState;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Decision;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a scenario went.
 *
 * @param states at the start, then after each event that was played
 * @param tied whether the rules left the scheduler a choice, so that it may go otherwise next time
 * @param mayEvict whether it has a rule on evictions
 */
public record Playback(
    List<Event> events,
    List<ScenarioState> states,
    List<Answer.Played.Reaction> reactions,
    @Nullable Lapse lapse,
    boolean tied,
    boolean mayEvict)
    implements Evidence {
  /** Counts the scenarios in which a VM was placed. */
  public static final String PLACED = "placed";

  /** Counts those in which an event let a waiting VM in. */
  public static final String WOKE = "woke";

  /** Counts those with a rule on evictions. */
  public static final String MAY_EVICT = "may evict";

  /** Counts those in which a VM was evicted. */
  public static final String EVICTED = "evicted";

  public static Optional<Playback> of(Outcome outcome) {
    return outcome.evidence().ofTheBlamed() instanceof Playback playback
        ? Optional.of(playback)
        : Optional.empty();
  }

  Playback with(@Nullable Lapse other) {
    return new Playback(events, states, reactions, other, tied, mayEvict);
  }

  /**
   * Each event that fails to wake a VM is another defect. Other lapses may not need their event at
   * all.
   */
  @Override
  public String kind() {
    if (lapse == null || lapse.kind() != Lapse.Kind.STUCK) {
      return lapse == null ? "" : lapse.kind().name();
    }
    Event event = events.get(lapse.step() - 1);
    return "STUCK "
        + event.kind()
        + " "
        + event.path()
        + (lapse.vm().equals(event.vm()) ? " itself" : "");
  }

  @Override
  public String check() {
    return lapse == null ? Evidence.super.check() : lapse.kind().check;
  }

  /** The causes speak of plans. */
  @Override
  public Cause cause() {
    return Cause.UNKNOWN;
  }

  @Override
  public List<String> counters() {
    boolean woke =
        IntStream.range(1, states.size())
            .anyMatch(
                step ->
                    !states
                        .get(step)
                        .waiting()
                        .containsAll(
                            states.get(step - 1).after(events.get(step - 1)).waiting().stream()
                                .filter(states.get(step - 1).waiting()::contains)
                                .toList()));
    return Map.of(
            PLACED,
            did(Decision.Kind.PLACE),
            WOKE,
            woke,
            MAY_EVICT,
            mayEvict,
            EVICTED,
            did(Decision.Kind.EVICT))
        .entrySet()
        .stream()
        .filter(Map.Entry::getValue)
        .map(Map.Entry::getKey)
        .toList();
  }

  private boolean did(Decision.Kind kind) {
    return reactions.stream()
        .flatMap(reaction -> reaction.decisions().stream())
        .anyMatch(decision -> decision.kind() == kind);
  }
}
