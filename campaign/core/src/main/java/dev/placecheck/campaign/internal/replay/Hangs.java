package dev.placecheck.campaign.internal.replay;

import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.finding.Diagnoser;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.search.PlanSearch;
import dev.placecheck.fuzzer.internal.shrink.TrialShrinker;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Label;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Shrinks a case that timed out. Slow is not wrong, so only a tiny case that has a valid plan, and
 * still times out, shows a defect.
 */
final class Hangs {
  static final int MOST_ELEMENTS = 8;

  /** Each step that succeeds waits out its limit, so the steps get a short one. */
  private static final int SHORTER = 10;

  private Hangs() {}

  static Minimised shrink(
      Examiner examiner, Diagnoser diagnoser, Outcome timedOut, String origin, boolean keepNames) {
    Sample valid =
        Optional.of(timedOut.asked())
            .filter(Sample::holds)
            .or(
                () ->
                    examiner.givesThePlan()
                        ? Optional.empty()
                        : new PlanSearch(examiner.space(), timedOut.trial(), PlanSearch.THOROUGH)
                            .run()
                            .plan())
            .orElseThrow(
                () ->
                    new BadInputException(
                        origin
                            + ": the scheduler timed out, but no valid plan is known, and proving that there is none may take any time\nRaise --case-timeout."));
    Predicate<Trial> isSlow =
        trial ->
            examiner
                    .scheduler()
                    .ask(
                        Question.of(
                            examiner.mode(),
                            examiner.question(trial).problem().withPlan(trial.toCase().plan()),
                            examiner.timeLimit().dividedBy(SHORTER)))
                instanceof Answer.TimedOut;
    TrialShrinker.Result shrunk =
        TrialShrinker.shrink(
            examiner.oracle(),
            valid.trial(),
            (current, candidate) -> {
              Sample sample = examiner.judge(candidate);
              return sample.holds()
                  && examiner.space().refusal(candidate, sample.verdict()) == null
                  && isSlow.test(candidate);
            },
            keepNames);
    Schedule smallest = shrunk.trial().schedule();
    int size = smallest.vms().size() + smallest.nodes().size();
    Outcome again = size > MOST_ELEMENTS ? null : examiner.examine(examiner.judge(shrunk.trial()));
    if (again == null || again.label() != Label.TIMEOUT) {
      throw new BadInputException(
          origin
              + ": the scheduler is slow, but shows no defect: its smallest slow form has "
              + size
              + " VMs and nodes"
              + (again == null ? ", which is over " + MOST_ELEMENTS : ", and is answered in time")
              + "\nRaise --case-timeout.");
    }
    return new Minimised(
        shrunk.trial().toCase(), diagnoser.asItIs(again).explanation(), shrunk.minimal());
  }
}
