package dev.placecheck.cli.internal;

import dev.placecheck.campaign.internal.check.Conclusion;
import dev.placecheck.campaign.internal.fit.Fit;
import dev.placecheck.campaign.internal.fit.Fitter;
import dev.placecheck.campaign.internal.job.RunLimits;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.campaign.internal.replay.OpenSchedulers;
import dev.placecheck.lang.internal.tree.Spec;
import dev.placecheck.model.Restriction;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.report.internal.FitText;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Prints the nearest spec that agrees with a scheduler: a description of its bug.")
final class SpecFitCommand extends BaseCommand {
  @Parameters(paramLabel = "NAME", description = "A side constraint or a core rule.")
  String name = "";

  @Mixin SchedulerOptions scheduler = new SchedulerOptions();
  @Mixin SpecOptions specs = new SpecOptions();

  @Option(
      names = "--restriction",
      paramLabel = "KIND",
      description = "discrete or continuous; by default, each that the scheduler supports.")
  @Nullable Restriction restriction;

  @Option(
      names = "--tests",
      paramLabel = "N",
      description = "Cases to fit to, 1,000 by default; twice as many confirm the fit.")
  @Nullable Long tests;

  @Option(names = "--seed", paramLabel = "N", description = "1 by default.")
  long seed = 1;

  @Override
  public Integer call() {
    long count = RunLimits.of(tests, null, null, false).tests();
    Oracle oracle = specs.oracle(err());
    Spec spec = oracle.spec(name);
    Setup setup = scheduler.setup(specs.choice());
    try (OpenSchedulers schedulers = new OpenSchedulers(oracle)) {
      List<Fit> fits =
          Fitter.fit(setup, schedulers.examiner(setup), name, restriction, count, seed);
      fits.forEach(fit -> err().println(FitText.of(fit)));
      out().print(FitText.file(spec, fits));
      List<Conclusion> conclusions = fits.stream().map(Fit::conclusion).toList();
      return conclusions.contains(Conclusion.INCONCLUSIVE)
          ? ExitCode.INCONCLUSIVE
          : ExitCode.of(conclusions.stream().reduce(Conclusion::and).orElseThrow());
    }
  }
}
