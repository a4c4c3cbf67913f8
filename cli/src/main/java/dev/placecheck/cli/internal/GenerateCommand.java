package dev.placecheck.cli.internal;

import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.campaign.internal.job.RunLimits;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.campaign.internal.replay.OpenSchedulers;
import dev.placecheck.fuzzer.internal.CaseSource;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.model.internal.CaseWriter;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.scheduler.Mode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Prints the cases that fuzz would try, as JSON Lines; without --scheduler, in the whole model.")
final class GenerateCommand extends BaseCommand {
  @Parameters(paramLabel = "CONSTRAINT", description = "A side constraint or a core rule.")
  String constraint = "";

  @Option(names = "--tests", paramLabel = "N", description = "How many; 1,000 by default.")
  @Nullable Long tests;

  @Mixin CaseOptions cases = new CaseOptions();
  @Mixin SchedulerOptions scheduler = new SchedulerOptions();
  @Mixin SpecOptions specs = new SpecOptions();

  @Option(names = "--json", hidden = true)
  boolean json;

  @Option(names = "--threads", hidden = true)
  int threads;

  @Override
  public Integer call() {
    Setup setup = scheduler.setup(specs.choice());
    RunLimits limits =
        RunLimits.of(
            tests == null && cases.exhaustive ? Long.valueOf(RunLimits.NONE) : tests,
            null,
            null,
            false);
    Job job = cases.job(setup, List.of(constraint), limits, Job.randomSeed());
    CaseSource source = job.sources(space(setup, specs.oracle(err()))).get(0);
    if (!job.exhaustive()) {
      note("seed " + job.seed());
    }
    long printed = job.samples(source).takeWhile(this::print).count();
    if (printed == 0 && !out().checkError()) {
      note(
          "no case meets the limits, the spec's requires, the assumption and the dialect together");
    }
    return printed == 0 ? ExitCode.INCONCLUSIVE : ExitCode.NOTHING_FOUND;
  }

  /** Returns false once nobody reads the output. */
  private boolean print(Sample sample) {
    out().println(CaseWriter.line(sample.trial().toCase()));
    return !out().checkError();
  }

  private Space space(Setup setup, Oracle oracle) {
    if (scheduler.scheduler == null && setup.mode() != Mode.SCENARIO) {
      return Space.wholeModel(oracle);
    }
    try (OpenSchedulers schedulers = new OpenSchedulers(oracle)) {
      return schedulers.examiner(setup).space();
    }
  }
}
