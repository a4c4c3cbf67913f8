package dev.placecheck.btrplace.json.internal;

import dev.placecheck.model.Case;
import dev.placecheck.model.internal.NotChecked;
import dev.placecheck.scheduler.Goal;
import dev.placecheck.scheduler.internal.OwnFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A case made of BtrPlace's files.
 *
 * @param origin how messages name it
 * @param unsolved for an instance without a plan; the case's plan then only leads straight to its
 *     goal
 * @param omissions what the files have and the case lacks, a line for each reason
 * @param notChecked the rules that a verdict on the case does not cover
 */
public record Imported(
    Case value,
    String origin,
    @Nullable Unsolved unsolved,
    List<String> omissions,
    List<NotChecked> notChecked) {
  /**
   * An instance that has no plan.
   *
   * @param whole whether the case has all in it that could rule out a plan
   * @param cost the name of its objective in the catalogue, or null
   */
  public record Unsolved(Goal goal, OwnFile file, boolean whole, @Nullable String cost) {}

  public @Nullable Goal goal() {
    return unsolved == null ? null : unsolved.goal();
  }
}
