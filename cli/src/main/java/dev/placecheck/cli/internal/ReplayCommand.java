package dev.placecheck.cli.internal;

import dev.placecheck.campaign.internal.audit.Restatement;
import dev.placecheck.campaign.internal.check.Conclusion;
import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.campaign.internal.replay.InstanceSolver;
import dev.placecheck.campaign.internal.replay.OpenSchedulers;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.report.internal.CaseText;
import dev.placecheck.report.internal.PlainText;
import dev.placecheck.scheduler.Answer;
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
        InstanceSolver.Instance instance = input.instanceFor(setup);
        all =
            all.and(instance == null ? replay(examiner, input) : solve(examiner, input, instance))
                .and(input.atBest());
      }
    }
    return ExitCode.of(all);
  }

  private Conclusion replay(Examiner examiner, CaseInputs.Input input) {
    Sample sample = examiner.judge(input.trial());
    Outcome outcome =
        examiner.examine(
            input.imported() ? Restatement.leavingAllocations(examiner, sample) : sample);
    Conclusion conclusion = Conclusion.ofReplay(input.stored().expect(), outcome);
    out()
        .print(
            json
                ? VerdictLine.of(outcome, input.notChecked()) + "\n"
                : CaseText.ofReplay(examiner, input.stored(), outcome, conclusion));
    return conclusion;
  }

  private Conclusion solve(
      Examiner examiner, CaseInputs.Input input, InstanceSolver.Instance instance) {
    String origin = input.stored().origin();
    InstanceSolver.Solved solved = CaseInputs.solve(examiner, instance, origin, this::note);
    Outcome outcome = solved.outcome();
    if (outcome.answer() instanceof Answer.Planned planned) {
      note(
          origin
              + ": an instance alone; the scheduler solved it with "
              + PlainText.count(planned.plan().size(), "action"));
    }
    if (solved.isUndecided()) {
      note(
          origin
              + ": the scheduler found no solution, and nothing proves that one exists, so no plan was judged");
    }
    out()
        .print(
            json
                ? VerdictLine.of(outcome, input.notChecked()) + "\n"
                : CaseText.ofInstance(examiner.oracle(), input.stored(), outcome));
    boolean ofAnotherProblem = solved.unread() != null && !instance.whole();
    return Conclusion.ofReplay(null, outcome)
        .and(
            solved.isUndecided() || ofAnotherProblem
                ? Conclusion.INCONCLUSIVE
                : Conclusion.NOTHING_FOUND);
  }
}
