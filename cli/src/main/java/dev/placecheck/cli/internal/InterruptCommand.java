package dev.placecheck.cli.internal;

import dev.placecheck.campaign.internal.audit.Interruption;
import dev.placecheck.campaign.internal.audit.Recovery;
import dev.placecheck.campaign.internal.check.Conclusion;
import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.campaign.internal.replay.InstanceSolver;
import dev.placecheck.campaign.internal.replay.OpenSchedulers;
import dev.placecheck.model.BadInputException;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.execution.DeclaredPlan;
import dev.placecheck.oracle.internal.execution.Effort;
import dev.placecheck.report.internal.InterruptionJson;
import dev.placecheck.report.internal.InterruptionText;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Checks the states that a late or stopped execution of each plan can reach. With --scheduler, also asks it for the original goal from each stopped state.")
final class InterruptCommand extends BaseCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "Cases, as .json or .jsonl, or BtrPlace's instances and plans.")
  List<Path> files = new ArrayList<>();

  @Mixin SchedulerOptions scheduler = new SchedulerOptions();

  @Option(
      names = "--recoveries",
      paramLabel = "N",
      description =
          "The most stopped states to ask about; more are sampled. ${DEFAULT-VALUE} by default.")
  int recoveries = Recovery.DEFAULT_STATES;

  @Option(
      names = "--budget",
      paramLabel = "N",
      description =
          "The states to visit for one rule before sampling; ${DEFAULT-VALUE} by default.")
  long budget = Effort.DEFAULT_BUDGET;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Decides the samples; random by default.")
  long seed = ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);

  @Mixin SpecOptions specs = new SpecOptions();

  @Option(names = "--json", description = "Prints one line of JSON for each case.")
  boolean json;

  @Override
  public Integer call() {
    Oracle oracle = specs.oracle(err());
    Effort effort = new Effort(budget, seed);
    if (scheduler.mode != null && scheduler.mode != Mode.FREE) {
      throw new BadInputException(
          "recovery cannot be asked for in " + scheduler.mode + " mode\nDrop --mode.");
    }
    scheduler.mode = Mode.FREE;
    // The audit is this command's own work.
    scheduler.interrupt = false;
    Setup setup = scheduler.setup(specs.choice());
    List<CaseInputs.Input> inputs = CaseInputs.read(files, oracle, this::note);
    Conclusion all = Conclusion.NOTHING_FOUND;
    note("seed " + seed);
    try (OpenSchedulers schedulers = new OpenSchedulers(oracle)) {
      for (CaseInputs.Input input : inputs) {
        InstanceSolver.Instance instance = input.instanceFor(setup);
        CaseInputs.Input planned =
            instance == null ? input : solve(schedulers.examiner(setup), input, instance);
        Interruption result =
            Interruption.of(
                oracle, DeclaredPlan.of(planned.trial(), planned.stored().value().plan()), effort);
        if (scheduler.scheduler != null) {
          result = result.recoveredBy(schedulers.examiner(setup), recoveries);
        }
        out()
            .print(
                json
                    ? InterruptionJson.of(result, input.notChecked()) + "\n"
                    : InterruptionText.of(oracle, input.stored(), result));
        all = all.and(result.conclusion(input.stored().expect())).and(input.atBest());
      }
    }
    return ExitCode.of(all);
  }

  private CaseInputs.Input solve(
      Examiner examiner, CaseInputs.Input input, InstanceSolver.Instance instance) {
    String origin = input.stored().origin();
    Outcome outcome = CaseInputs.solve(examiner, instance, origin, this::note).outcome();
    if (!(outcome.answer() instanceof Answer.Planned planned)) {
      throw new BadInputException(
          origin
              + ": the instance has no plan, and the scheduler returned none\nGive its plan too; 'placecheck replay' shows the scheduler's answer.");
    }
    note(origin + ": an instance alone, so the plan is the scheduler's");
    return input.withPlan(planned.plan(), examiner.oracle());
  }
}
