package dev.placecheck.campaign.internal.diff;

import static java.util.stream.Collectors.joining;

import dev.placecheck.campaign.internal.check.Cause;
import dev.placecheck.campaign.internal.check.Digest;
import dev.placecheck.campaign.internal.check.Evidence;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.model.Label;
import dev.placecheck.scheduler.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the sides said to one case, in their order.
 *
 * @param hasFormula false if a constraint of the case is only a signature, so that nobody is judged
 * @param ofTheBlamed what the check of the side that is blamed found
 */
public record Replies(List<Reply> all, Mode mode, boolean hasFormula, Evidence ofTheBlamed)
    implements Evidence {
  public Replies(List<Reply> all, Mode mode, boolean hasFormula) {
    this(all, mode, hasFormula, Evidence.VERDICT);
  }

  /** Returns them with what one side's own check found. */
  Replies blaming(Outcome side) {
    return new Replies(all, mode, hasFormula, side.evidence());
  }

  /** Returns them as they are stored. */
  public Replies alone() {
    return new Replies(all, mode, hasFormula);
  }

  @Override
  public String check() {
    return ofTheBlamed.check();
  }

  @Override
  public @Nullable Cause cause() {
    return ofTheBlamed.cause();
  }

  /** The counter of the cases with one wrong answer from all sides. */
  public static final String EQUALLY_WRONG = "equally wrong";

  /** The counter of the cases with one exception from all sides. */
  public static final String CRASHED_ALIKE = "crashed alike";

  /** Returns whether two sides that answered mean different things. */
  public boolean differ() {
    return !changes().isEmpty();
  }

  /** Returns each reply that differs from the last answer before it. */
  public List<Reply> changes() {
    List<Reply> answers = all.stream().filter(Reply::answered).toList();
    return IntStream.range(1, answers.size())
        .filter(i -> !answers.get(i).essence().equals(answers.get(i - 1).essence()))
        .mapToObj(answers::get)
        .toList();
  }

  public Optional<Reply> firstUnanswered() {
    return all.stream().filter(reply -> !reply.answered()).findFirst();
  }

  /**
   * Returns what tells one kind of difference from another, whatever the sides are called. One
   * side's crash is one difference, whichever answer the others share.
   */
  @Override
  public String kind() {
    String crash =
        all.stream()
            .filter(reply -> reply.stance() == Reply.Stance.CRASHES)
            .map(Reply::essence)
            .findFirst()
            .orElse("");
    boolean crashIsAll =
        !crash.isEmpty()
            && !new Replies(
                    all.stream().filter(reply -> !reply.essence().equals(crash)).toList(),
                    mode,
                    hasFormula)
                .differ();
    return all.stream()
            .map(
                reply ->
                    crashIsAll && reply.answered() && !reply.essence().equals(crash)
                        ? "other"
                        : reply.essence())
            .collect(joining("|"))
        + ofTheBlamed.kind();
  }

  public Reply last() {
    return all.get(all.size() - 1);
  }

  /** Without a formula the label is arbitrary, so the id of a difference does not show it. */
  @Override
  public String findingId(String signature, Label label) {
    return !label.isDefect()
        ? signature
        : signature.substring(0, signature.lastIndexOf("-" + label + "-"))
            + "-difference-"
            + Digest.of(signature);
  }

  @Override
  public List<String> counters() {
    if (differ() || firstUnanswered().isPresent()) {
      return List.of();
    }
    List<String> counters = new ArrayList<>();
    if (last().judgement() == Reply.Judgement.WRONG) {
      counters.add(EQUALLY_WRONG);
    }
    if (last().stance() == Reply.Stance.CRASHES) {
      counters.add(CRASHED_ALIKE);
    }
    return counters;
  }
}
