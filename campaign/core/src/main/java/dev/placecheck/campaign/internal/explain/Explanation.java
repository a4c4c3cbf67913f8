package dev.placecheck.campaign.internal.explain;

import dev.placecheck.campaign.internal.diff.Replies;
import dev.placecheck.scheduler.internal.Remark;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a person needs to understand one case.
 *
 * @param sentence what happened, in one sentence
 * @param constraints the case's constraints, as text
 * @param breach why the plan is invalid, or null if it is valid
 * @param answer what the scheduler said; empty if none was asked
 * @param frames the frames of its exception that matter
 * @param replies what each side said, if several were compared
 * @param remarks what the adapter says a reader needs to repeat the answer
 * @param suspects where the fault may be, best first, at most ten
 * @param log the last few lines that the scheduler logged while it answered
 * @param meanings what the specs say of the rules in the case, with code between backticks
 */
public record Explanation(
    String sentence,
    List<String> constraints,
    Timeline timeline,
    @Nullable Breach breach,
    String answer,
    List<String> frames,
    List<Remark> remarks,
    @Nullable Replies replies,
    List<Suspect> suspects,
    List<String> log,
    List<String> meanings) {

  /** An explanation without suspects or log. */
  public Explanation(
      String sentence,
      List<String> constraints,
      Timeline timeline,
      @Nullable Breach breach,
      String answer,
      List<String> frames,
      List<Remark> remarks,
      @Nullable Replies replies) {
    this(
        sentence,
        constraints,
        timeline,
        breach,
        answer,
        frames,
        remarks,
        replies,
        List.of(),
        List.of(),
        List.of());
  }

  public Explanation traced(List<Suspect> places, List<String> lines) {
    return new Explanation(
        sentence,
        constraints,
        timeline,
        breach,
        answer,
        frames,
        remarks,
        replies,
        places,
        lines,
        meanings);
  }

  public Explanation with(List<Remark> others) {
    return new Explanation(
        sentence,
        constraints,
        timeline,
        breach,
        answer,
        frames,
        others,
        replies,
        suspects,
        log,
        meanings);
  }

  public Explanation meaning(List<String> texts) {
    return new Explanation(
        sentence,
        constraints,
        timeline,
        breach,
        answer,
        frames,
        remarks,
        replies,
        suspects,
        log,
        texts);
  }
}
