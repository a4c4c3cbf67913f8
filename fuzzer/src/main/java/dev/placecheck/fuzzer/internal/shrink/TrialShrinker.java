package dev.placecheck.fuzzer.internal.shrink;

import dev.placecheck.fuzzer.internal.edit.Edit;
import dev.placecheck.fuzzer.internal.edit.EventEditor;
import dev.placecheck.fuzzer.internal.edit.NodeEditor;
import dev.placecheck.fuzzer.internal.edit.StepEditor;
import dev.placecheck.lang.internal.SpecException;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.internal.CaseValidator;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/** The {@link Shrinker} for cases: its passes, what is valid, and its budget. */
public final class TrialShrinker {
  /** How many candidates one shrink may try. */
  public static final int BUDGET = 5000;

  private static final int MOST_VMS_TO_ORDER = 100;

  private static final List<Edit<Trial>> PASSES =
      List.of(
          Removals::events,
          Removals::resources,
          Removals::vms,
          Removals::steps,
          Removals::nodes,
          Removals::members,
          trial -> StepEditor.all(trial).map(StepEditor::doneBeforehand),
          trial -> EventEditor.all(trial).flatMap(EventEditor::doneBeforehand),
          Removals::mergedNodes,
          Removals::withEmptiedGroups,
          trial -> NodeEditor.all(trial).map(NodeEditor::startingOnline),
          Simplifications::idleVms,
          Simplifications::actions,
          Gaps::inTime,
          Reductions::time,
          Reductions::allQuantities,
          Gaps::inQuantities,
          Gaps::underDemands,
          Reductions::demands,
          Reductions::capacities,
          Reductions::numbers,
          Removals::withLoweredLimits);

  /**
   * A shrunk case.
   *
   * @param minimal false if the budget ran out first
   */
  public record Result(Trial trial, boolean minimal) {}

  private TrialShrinker() {}

  /**
   * Shrinks a case.
   *
   * @param showsTheSame given the smallest case so far and a well-formed candidate with legal
   *     arguments, says whether the candidate may replace it
   * @param keepNames false to replace every name, wherever the result does not depend on it
   */
  public static Result shrink(
      Oracle oracle, Trial start, BiPredicate<Trial, Trial> showsTheSame, boolean keepNames) {
    Shrinker<Trial> shrinker =
        new Shrinker<>(
            start,
            BUDGET,
            (smallest, candidate) -> {
              try {
                return isValid(oracle, candidate) && showsTheSame.test(smallest, candidate);
              } catch (SpecException onTheWay) {
                // A number between the case's and 0 can be one that the spec has no verdict on.
                return false;
              }
            });
    ValueReductions values = new ValueReductions(oracle.attributes());
    List<Edit<Trial>> passes =
        new ArrayList<>(List.of(values::justWhatIsRead, values::withoutConstraints));
    passes.addAll(PASSES);
    passes.addAll(values.removals());
    passes.addAll(values.simplifications(keepNames));
    boolean minimal = shrinker.reduce(passes);
    if (!keepNames) {
      standardise(shrinker);
    }
    return new Result(shrinker.smallest(), minimal);
  }

  private static void standardise(Shrinker<Trial> shrinker) {
    Trial reduced = shrinker.smallest();
    boolean ordered =
        reduced.schedule().vms().size() <= MOST_VMS_TO_ORDER
            && shrinker.adopt(Canonical.renamed(Canonical.ordered(reduced)));
    // Order can matter to a scheduler, and so can a resource's name, so each is tried on its own.
    if (!ordered) {
      shrinker.adopt(Canonical.renamed(reduced));
    }
    shrinker.adopt(Canonical.withPlainResources(shrinker.smallest()));
  }

  /** Returns whether a case has only our names, and those of the scheduler's own resources. */
  public static boolean isAnonymous(Oracle oracle, Trial trial, Dialect dialect) {
    return Renamings.areDone(oracle.attributes(), trial)
        && Canonical.renamed(trial).equals(trial)
        && (Canonical.withPlainResources(trial).equals(trial)
            || dialect.resources().containsAll(trial.schedule().resources()));
  }

  /** Returns whether an edited case is well formed and has legal arguments and attributes. */
  public static boolean isValid(Oracle oracle, Trial trial) {
    int nodes = trial.schedule().nodes().size();
    return trial.schedule().vms().stream().allMatch(vm -> vm.host() < nodes)
        && CaseValidator.problem(trial.toCase()).isEmpty()
        && oracle.isLegal(trial);
  }
}
