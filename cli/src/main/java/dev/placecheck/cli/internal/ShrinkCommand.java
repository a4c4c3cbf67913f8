package dev.placecheck.cli.internal;

import static java.util.Objects.requireNonNullElseGet;

import dev.placecheck.btrplace.json.internal.InstanceTree;
import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.explain.Explanation;
import dev.placecheck.campaign.internal.finding.Diagnoser;
import dev.placecheck.campaign.internal.job.Provenance;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.campaign.internal.replay.InstanceSolver;
import dev.placecheck.campaign.internal.replay.Minimised;
import dev.placecheck.campaign.internal.replay.OpenSchedulers;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Label;
import dev.placecheck.model.internal.CaseWriter;
import dev.placecheck.model.internal.StoredCase;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.report.internal.CaseText;
import dev.placecheck.report.internal.ExplanationText;
import dev.placecheck.report.internal.Explanations;
import dev.placecheck.scheduler.internal.OwnFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Prints the smallest case that shows the same defect, or else the same violation.")
final class ShrinkCommand extends BaseCommand {
  @Parameters(
      arity = "1..2",
      paramLabel = "FILE",
      description = "One case, or a BtrPlace instance and its plan.")
  List<Path> files = new ArrayList<>();

  @Mixin SchedulerOptions scheduler = new SchedulerOptions();
  @Mixin SpecOptions specs = new SpecOptions();
  @Mixin ClusterOptions clusters = new ClusterOptions();

  @Option(
      names = "--keep-names",
      description = "Keeps the names of VMs, nodes and resources. By default none is kept.")
  boolean keepNames;

  @Option(names = "--json", hidden = true)
  boolean json;

  @Override
  public Integer call() {
    Oracle oracle = specs.oracle(err());
    CaseInputs.Input input =
        CaseInputs.only(CaseInputs.read(files, oracle, clusters, this::note), files);
    Setup setup = scheduler.setup(specs.choice(), input.stored());
    try (OpenSchedulers schedulers = new OpenSchedulers(oracle)) {
      if (shrankAsInstance(schedulers.examiner(setup), setup, input)) {
        return ExitCode.NOTHING_FOUND;
      }
      Minimised result =
          Minimised.of(
              new Diagnoser(schedulers.examiner(setup), Explanations.NARRATOR),
              input.trial(),
              input.stored().origin(),
              keepNames);
      Explanation explanation =
          requireNonNullElseGet(
              result.defect(),
              () ->
                  Explanations.of(
                      oracle,
                      schedulers
                          .examiner(setup)
                          .judge(oracle.bind(result.example(), "the shrunk case"))));
      Map<String, String> run =
          result.defect() != null ? Provenance.of(setup).fitToPublish().run() : Map.of();
      StoredCase small = new StoredCase(result.example(), null, explanation.sentence(), run, "");
      out().print(json ? CaseWriter.line(small) + "\n" : CaseWriter.pretty(small));
      if (result.defect() == null) {
        note("the case shows no defect of the scheduler, so it was shrunk towards its violation");
      }
      if (!result.minimal()) {
        note("the budget ran out; shrink the output again to go on");
      }
      err().print(ExplanationText.of(explanation));
    }
    return ExitCode.NOTHING_FOUND;
  }

  /**
   * Returns false unless the input is an instance that the scheduler reads itself, and goes wrong
   * on.
   */
  private boolean shrankAsInstance(Examiner examiner, Setup setup, CaseInputs.Input input) {
    InstanceSolver.Instance instance = input.instanceFor(setup);
    OwnFile file = instance == null ? null : instance.file();
    if (instance == null || file == null || examiner.givesThePlan()) {
      return false;
    }
    InstanceSolver.Solved solved =
        CaseInputs.solve(examiner, instance, input.stored().origin(), this::note);
    if (solved.unread() == null && solved.outcome().label() == Label.SUCCESS) {
      throw new BadInputException(
          input.stored().origin()
              + ": the scheduler does not go wrong on the instance, so there is nothing to shrink\nGive the options under which it does; 'placecheck replay' shows its answer.");
    }
    if (solved.unread() != null || !solved.outcome().label().isDefect()) {
      return false;
    }
    InstanceShrinking.Result small =
        new InstanceShrinking(examiner, setup, input, solved.outcome())
            .shrink(file.text(), keepNames);
    out().println(json ? InstanceTree.of(small.text()).root() : small.text());
    if (!small.minimal()) {
      note("the budget ran out; shrink the output again to go on");
    }
    note("an instance holds no options, so replay it with the same flags");
    err().print(CaseText.ofInstance(examiner.oracle(), small.input().stored(), small.outcome()));
    return true;
  }
}
