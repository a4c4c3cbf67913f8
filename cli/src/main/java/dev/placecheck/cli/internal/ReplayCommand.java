package dev.placecheck.cli.internal;

import dev.placecheck.campaign.internal.label.Examiner;
import dev.placecheck.campaign.internal.label.Outcome;
import dev.placecheck.campaign.internal.replay.Conclusion;
import dev.placecheck.campaign.internal.replay.OpenSchedulers;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.report.internal.CaseText;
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
      description = "Cases, as .json or .jsonl. A finding's file names its scheduler and mode.")
  List<Path> files = new ArrayList<>();

  @Mixin SchedulerOptions scheduler = new SchedulerOptions();
  @Mixin SpecOptions specs = new SpecOptions();

  @Option(names = "--json", description = "Prints one line of JSON for each case.")
  boolean json;

  @Override
  public Integer call() {
    Oracle oracle = specs.oracle(err());
    Conclusion all = Conclusion.NOTHING_FOUND;
    try (OpenSchedulers schedulers = new OpenSchedulers(oracle)) {
      for (CaseInputs.Input input : CaseInputs.read(files, oracle)) {
        Examiner examiner = schedulers.examiner(scheduler.setup(specs.choice(), input.stored()));
        Outcome outcome = examiner.examine(examiner.judge(input.trial()));
        Conclusion conclusion = Conclusion.ofReplay(input.stored().expect(), outcome);
        out()
            .print(
                json
                    ? VerdictLine.of(outcome.asked().verdict(), outcome.label()) + "\n"
                    : CaseText.ofReplay(examiner, input.stored(), outcome, conclusion));
        all = all.and(conclusion);
      }
    }
    return ExitCode.of(all);
  }
}
