package dev.placecheck.btrplace;

import dev.placecheck.btrplace.internal.LatePins;
import dev.placecheck.btrplace.internal.TimePin;
import dev.placecheck.model.Action;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Goal;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.internal.Remark;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.btrplace.model.VM;
import org.btrplace.model.constraint.NoDelay;
import org.btrplace.model.constraint.SatConstraint;
import org.btrplace.model.view.ShareableResource;

/** Asks one question again in other ways, to learn what its answer owes to the adapter. */
final class RemarkExperiments {
  /**
   * What the adapter gives BtrPlace beside the case's own constraints.
   *
   * @param roomy the resources in which a missing capacity is unlimited, not BtrPlace's 0
   */
  private record Additions(List<SatConstraint> constraints, List<ShareableResource> roomy) {
    Additions without(Predicate<Object> dropped) {
      return new Additions(
          constraints.stream().filter(dropped.negate()).toList(),
          roomy.stream().filter(dropped.negate()).toList());
    }

    Additions with(SatConstraint more) {
      return new Additions(Stream.concat(constraints.stream(), Stream.of(more)).toList(), roomy);
    }

    Stream<Object> stream() {
      return Stream.concat(constraints.stream(), roomy.stream());
    }
  }

  private static final Duration LIMIT = Duration.ofSeconds(1);
  private static final int SPARE_TICKS = 10;

  private final BtrPlaceScheduler scheduler;
  private final Question question;
  private final Translation instance;
  private final Additions all;
  private final Answer original;
  private final Map<Additions, Answer> answers = new HashMap<>();

  RemarkExperiments(BtrPlaceScheduler scheduler, Question asked) {
    this.scheduler = scheduler;
    question =
        asked.mode() == Mode.FREE
            ? Question.free(asked.problem(), asked.goal(), LIMIT)
            : Question.of(asked.mode(), asked.problem(), LIMIT);
    instance = scheduler.build(asked);
    all = new Additions(instance.added(), List.copyOf(instance.cluster().resources().views()));
    original = answerTo(instance);
  }

  List<Remark> remarks() {
    // A solve that fails leaves its model without the network view.
    Cluster unsolved = scheduler.build(question).cluster();
    return Stream.concat(new RemarkText(unsolved).onTheModel(), onAdditions().stream()).toList();
  }

  /** Returns none if the answer does not come again within an experiment's limits. */
  private List<Remark> onAdditions() {
    if (original instanceof Answer.TimedOut
        || !repeats(all)
        || repeats(all.without(this::isUnshown))) {
      return List.of();
    }
    RemarkText text = new RemarkText(instance.cluster());
    List<Remark> remarks = new ArrayList<>();
    Additions fewest = fewest();
    // What stock constraints bring about is real, however the times are pinned.
    if (fewest.stream().anyMatch(RemarkExperiments::isPin)) {
      otherAnswerWhenPinnedLate()
          .map(late -> text.dependsOnPinning(late, ask(all.without(RemarkExperiments::isPin))))
          .ifPresent(remarks::add);
    }
    List<Object> needed = fewest.stream().filter(this::isUnshown).toList();
    if (!needed.isEmpty()) {
      remarks.add(text.needsAdded(needed, ask(fewest.without(needed::contains))));
    }
    return remarks;
  }

  private Optional<Answer> otherAnswerWhenPinnedLate() {
    List<TimePin> pins =
        all.stream().filter(RemarkExperiments::isPin).map(TimePin.class::cast).toList();
    Additions late = all.without(RemarkExperiments::isPin).with(new LatePins(pins));
    Answer answer = ask(late);
    boolean differs = !same(answer, original) && !(answer instanceof Answer.TimedOut);
    // If the two ways disagree without the constraints too, that says nothing of the constraints.
    return differs
            && (instance.sides().isEmpty() || same(askWithoutSides(late), askWithoutSides(all)))
        ? Optional.of(answer)
        : Optional.empty();
  }

  /** Drops what the answer does without. Pins go first, since they are the hardest to type in. */
  private Additions fewest() {
    Additions kept = all;
    if (repeats(all.without(RemarkExperiments::isPin))) {
      kept = all.without(RemarkExperiments::isPin);
    }
    for (Object pin : kept.stream().filter(RemarkExperiments::isPin).toList()) {
      kept = withoutPin(kept, (TimePin) pin);
    }
    for (Object addition : kept.stream().filter(this::isUnshown).toList()) {
      Additions fewer = kept.without(addition::equals);
      kept = repeats(fewer) ? fewer : kept;
    }
    return kept;
  }

  private Additions withoutPin(Additions kept, TimePin pin) {
    Additions open = kept.without(pin::equals);
    if (repeats(open)) {
      return open;
    }
    if (pin.start() == 0 && pin.element() instanceof VM vm) {
      Additions stock = open.with(new NoDelay(vm));
      return repeats(stock) ? stock : kept;
    }
    return kept;
  }

  /** A reader asks for the states and hosts that the plan leads to, and for nothing else. */
  private boolean isUnshown(Object addition) {
    return !instance.isShownByActions(addition);
  }

  private static boolean isPin(Object addition) {
    return addition instanceof TimePin;
  }

  /** A refusal that no longer takes the case's constraints is another refusal. */
  private boolean repeats(Additions additions) {
    return same(ask(additions), original)
        && (!(original instanceof Answer.Refused)
            || !(askWithoutSides(additions) instanceof Answer.Refused)
            || askWithoutSides(all) instanceof Answer.Refused);
  }

  private static boolean same(Answer one, Answer other) {
    if (one instanceof Answer.Planned a && other instanceof Answer.Planned b) {
      return a.plan().equals(b.plan());
    }
    if (one instanceof Answer.Crashed a && other instanceof Answer.Crashed b) {
      return a.type().equals(b.type()) && origin(a).equals(origin(b));
    }
    return one.equals(other);
  }

  private static Optional<String> origin(Answer.Crashed crash) {
    return crash.frames().stream().filter(frame -> !frame.matches("(java|jdk)\\..*")).findFirst();
  }

  private Answer ask(Additions additions) {
    List<SatConstraint> sides =
        instance.sides().stream().map(Translation.Side::constraint).toList();
    return answers.computeIfAbsent(additions, key -> ask(sides, key));
  }

  private Answer askWithoutSides(Additions additions) {
    return ask(List.of(), additions);
  }

  private Answer ask(List<SatConstraint> sides, Additions additions) {
    Translation variant = scheduler.build(question, horizon());
    variant.constraints().clear();
    variant.constraints().addAll(sides);
    variant.constraints().addAll(additions.constraints());
    for (ShareableResource view : all.roomy()) {
      if (!additions.roomy().contains(view)) {
        variant.cluster().resources().zeroMissing(view.getResourceIdentifier());
      }
    }
    return answerTo(variant);
  }

  /**
   * Leaves time for the plan, then for an action of each VM and node in turn. To refuse open times,
   * BtrPlace may try every tick, which takes seconds with its own horizon.
   */
  private long horizon() {
    Goal goal = question.goal();
    return question.problem().plan().stream().mapToLong(Action::end).max().orElse(0)
        + Stream.concat(
                goal.vmDurations().values().stream(), goal.nodeDurations().values().stream())
            .mapToLong(Long::longValue)
            .sum()
        + question.problem().vms().size()
        + question.problem().nodes().size()
        + SPARE_TICKS;
  }

  private Answer answerTo(Translation variant) {
    try {
      return scheduler.answer(variant);
    } catch (RuntimeException | AssertionError | StackOverflowError crash) {
      return Answer.Crashed.of(crash);
    }
  }
}
