package dev.placecheck.campaign.internal.finding;

import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.fuzzer.internal.edit.Edit;
import dev.placecheck.fuzzer.internal.edit.Edits;
import dev.placecheck.fuzzer.internal.shrink.TrialShrinker;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.oracle.internal.Trial;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Grows a minimal case out of the oddities that shrinking gave it, as far as it still fails alike.
 */
final class OrdinaryCase {
  private static final int MOST_TRIES = 4;

  private static final List<Edit<Trial>> GROWTH =
      List.of(
          Experiments::emptyArgumentsFilled,
          trial ->
              Stream.of(trial)
                  .filter(bare -> bare.schedule().nodes().isEmpty())
                  .map(bare -> bare.with(Edits.withNewNode(bare.schedule()))),
          OrdinaryCase::withSomeVm,
          Remedy.NO_ZEROS::applyTo);

  private OrdinaryCase() {}

  static Optional<Outcome> of(Examiner examiner, Outcome minimal) {
    Outcome best = minimal;
    for (Edit<Trial> growth : GROWTH) {
      Outcome from = best;
      best =
          new Variations(examiner.within(other -> false), from)
              .ofTheSameVerdict(
                  growth
                      .variantsOf(from.trial())
                      .filter(
                          grown ->
                              TrialShrinker.isValid(examiner.oracle(), grown)
                                  && examiner.judge(grown).holds() == minimal.asked().holds()))
              .limit(MOST_TRIES)
              .filter(minimal::failsLike)
              .findFirst()
              .orElse(from);
    }
    return Optional.of(best).filter(grown -> !grown.trial().equals(minimal.trial()));
  }

  /**
   * Adds a VM to a cluster that has none: running on one of its nodes or on a new one, or else
   * ready.
   */
  private static Stream<Trial> withSomeVm(Trial trial) {
    Schedule bare = trial.schedule();
    return !bare.vms().isEmpty()
        ? Stream.of()
        : Stream.of(
                Edits.withNewVm(bare, VmState.RUNNING, 0),
                Edits.withNewVm(Edits.withNewNode(bare), VmState.RUNNING, bare.nodes().size()),
                Edits.withNewVm(bare, VmState.READY, 0))
            .map(trial::with);
  }
}
