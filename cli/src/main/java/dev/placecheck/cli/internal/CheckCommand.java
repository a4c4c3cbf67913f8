package dev.placecheck.cli.internal;

import dev.placecheck.campaign.internal.replay.Conclusion;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.report.internal.CaseText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Asks the oracle alone whether each case holds.")
final class CheckCommand extends BaseCommand {
  @Parameters(arity = "1..*", paramLabel = "FILE", description = "Cases, as .json or .jsonl.")
  List<Path> files = new ArrayList<>();

  @Mixin SpecOptions specs = new SpecOptions();

  @Option(names = "--json", description = "Prints one line of JSON for each case.")
  boolean json;

  @Option(
      names = "--from-scratch",
      description = "Evaluates every formula in every state: slower, and with the same verdicts.")
  boolean fromScratch;

  @Override
  public Integer call() {
    Oracle oracle = specs.oracle(err());
    Conclusion all = Conclusion.NOTHING_FOUND;
    for (CaseInputs.Input input : CaseInputs.read(files, oracle)) {
      Sample sample =
          new Sample(
              input.trial(),
              fromScratch ? oracle.judgeFromScratch(input.trial()) : oracle.judge(input.trial()));
      Conclusion conclusion = Conclusion.ofCheck(input.stored().expect(), sample.holds());
      out()
          .print(
              json
                  ? VerdictLine.of(sample.verdict(), null) + "\n"
                  : CaseText.ofCheck(oracle, input.stored(), sample, conclusion));
      all = all.and(conclusion);
    }
    return ExitCode.of(all);
  }
}
