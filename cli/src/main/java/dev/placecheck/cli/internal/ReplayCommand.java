package dev.placecheck.cli.internal;

import dev.placecheck.campaign.internal.audit.Restatement;
import dev.placecheck.campaign.internal.check.Conclusion;
import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.campaign.internal.replay.InstanceSolver;
import dev.placecheck.campaign.internal.replay.OpenSchedulers;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Label;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.report.internal.CaseText;
import dev.placecheck.report.internal.PlainText;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Goal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Asks the oracle and the scheduler about each case.")
final class ReplayCommand extends BaseCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "Cases, as .json or .jsonl, or BtrPlace's instances and plans. A finding's file names its scheduler and mode.")
  List<Path> files = new ArrayList<>();

  @Mixin SchedulerOptions scheduler = new SchedulerOptions();
  @Mixin SpecOptions specs = new SpecOptions();
  @Mixin ClusterOptions clusters = new ClusterOptions();

  @Option(names = "--json", description = "Prints one line of JSON for each case.")
  boolean json;

  @Override
  public Integer call() {
    Oracle oracle = specs.oracle(err());
    Conclusion all = Conclusion.NOTHING_FOUND;
    try (OpenSchedulers schedulers = new OpenSchedulers(oracle)) {
      for (CaseInputs.Input input : CaseInputs.read(files, oracle, clusters, this::note)) {
        Setup setup = scheduler.setup(specs.choice(), input.stored());
        Examiner examiner = schedulers.examiner(setup).thorough();
        Goal goal = input.goal();
        Outcome outcome =
            goal == null ? examine(examiner, input) : solve(examiner, setup, input, goal);
        Conclusion conclusion = Conclusion.ofReplay(input.stored().expect(), outcome);
        boolean unsolved =
            goal != null && outcome.label() == Label.SUCCESS && outcome.returned() == null;
        if (unsolved) {
          note(
              input.stored().origin()
                  + ": the scheduler found no solution, and nothing proves that one exists, so no plan was judged. It was asked for fixed node states; see docs/real-plans.md");
          all = all.and(Conclusion.INCONCLUSIVE);
        }
        out()
            .print(
                json
                    ? VerdictLine.of(outcome.asked().verdict(), outcome.label(), input.notChecked())
                        + "\n"
                    : unsolved
                        ? PlainText.line(input.stored().origin() + ": no solution")
                            + "\n"
                            + CaseText.lines(input.notChecked())
                        : CaseText.ofReplay(examiner, input.stored(), outcome, conclusion));
        all = all.and(conclusion).and(input.atBest());
      }
    }
    return ExitCode.of(all);
  }

  private static Outcome examine(Examiner examiner, CaseInputs.Input input) {
    Sample sample = examiner.judge(input.trial());
    return examiner.examine(
        input.imported() ? Restatement.leavingAllocations(examiner, sample) : sample);
  }

  private Outcome solve(Examiner examiner, Setup setup, CaseInputs.Input instance, Goal goal) {
    String origin = instance.stored().origin();
    if (examiner.givesThePlan()) {
      throw new BadInputException(
          origin
              + ": an instance alone has no plan for "
              + setup.mode()
              + " mode\nGive its plan too, or drop --mode.");
    }
    Outcome outcome = InstanceSolver.solve(examiner, instance.trial(), goal);
    if (outcome.answer() instanceof Answer.Planned planned) {
      note(
          origin
              + ": an instance alone; the scheduler solved it with "
              + PlainText.count(planned.plan().size(), "action"));
    }
    return outcome;
  }
}
