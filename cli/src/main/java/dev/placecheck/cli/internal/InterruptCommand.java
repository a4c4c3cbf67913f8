package dev.placecheck.cli.internal;

import static java.util.Objects.requireNonNullElse;

import dev.placecheck.campaign.internal.audit.Interruption;
import dev.placecheck.campaign.internal.audit.Recovery;
import dev.placecheck.campaign.internal.job.Durations;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.campaign.internal.label.Examiner;
import dev.placecheck.campaign.internal.label.InstanceSolver;
import dev.placecheck.campaign.internal.label.Outcome;
import dev.placecheck.campaign.internal.replay.Conclusion;
import dev.placecheck.campaign.internal.replay.OpenSchedulers;
import dev.placecheck.model.BadInputException;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.execution.DeclaredPlan;
import dev.placecheck.oracle.internal.execution.Effort;
import dev.placecheck.report.internal.InterruptionJson;
import dev.placecheck.report.internal.InterruptionText;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Goal;
import dev.placecheck.scheduler.Mode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Checks the states that a late or stopped execution of each plan can reach.")
final class InterruptCommand extends BaseCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "Cases, as .json or .jsonl, or BtrPlace's instances and plans.")
  List<Path> files = new ArrayList<>();

  @Option(
      names = "--scheduler",
      paramLabel = "NAME[@VERSION]",
      description = "Also asks this scheduler for the original goal from each stopped state.")
  @Nullable String scheduler;

  @Option(
      names = "--option",
      paramLabel = "KEY=VALUE",
      mapFallbackValue = "true",
      description = "An option of that scheduler, such as repair=true.")
  Map<String, String> options = new TreeMap<>();

  @Option(
      names = "--case-timeout",
      paramLabel = "TIME",
      description = "How long one question may take before a second, longer try; 5s by default.")
  @Nullable String caseTimeout;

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
    Setup setup =
        new Setup(
            requireNonNullElse(scheduler, Setup.DEFAULT_SCHEDULER),
            options,
            Mode.FREE,
            false,
            caseTimeout == null ? Examiner.DEFAULT_TIME_LIMIT : Durations.parse(caseTimeout),
            specs.choice());
    List<CaseInputs.Input> inputs = CaseInputs.read(files, oracle, this::note);
    Conclusion all = Conclusion.NOTHING_FOUND;
    note("seed " + seed);
    try (OpenSchedulers schedulers = new OpenSchedulers(oracle)) {
      for (CaseInputs.Input input : inputs) {
        Goal goal = input.goal();
        CaseInputs.Input planned =
            goal == null ? input : solve(schedulers.examiner(setup), input, goal);
        Interruption result =
            Interruption.of(
                oracle, DeclaredPlan.of(planned.trial(), planned.stored().value().plan()), effort);
        if (scheduler != null) {
          result = result.recoveredBy(schedulers.examiner(setup), recoveries);
        }
        out()
            .print(
                json
                    ? InterruptionJson.of(result) + "\n"
                    : InterruptionText.of(oracle, input.stored().origin(), result));
        all = all.and(result.conclusion(input.stored().expect()));
      }
    }
    return ExitCode.of(all);
  }

  private CaseInputs.Input solve(Examiner examiner, CaseInputs.Input instance, Goal goal) {
    String origin = instance.stored().origin();
    Outcome outcome = InstanceSolver.solve(examiner, instance.trial(), goal);
    if (!(outcome.answer() instanceof Answer.Planned planned)) {
      throw new BadInputException(
          origin
              + ": the instance has no plan, and the scheduler returned none\nGive its plan too; 'placecheck replay' shows the scheduler's answer.");
    }
    note(origin + ": an instance alone, so the plan is the scheduler's");
    return instance.withPlan(planned.plan(), examiner.oracle());
  }
}
