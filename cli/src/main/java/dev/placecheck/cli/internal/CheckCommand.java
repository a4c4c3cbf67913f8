package dev.placecheck.cli.internal;

import dev.placecheck.campaign.internal.check.Conclusion;
import dev.placecheck.cluster.internal.KubectlFile;
import dev.placecheck.cluster.internal.Snapshot;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.internal.CaseWriter;
import dev.placecheck.model.internal.StoredCase;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.report.internal.CaseText;
import dev.placecheck.report.internal.HtmlTimeline;
import dev.placecheck.report.internal.SnapshotText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Asks the oracle alone whether each case holds.")
final class CheckCommand extends BaseCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "Cases, as .json or .jsonl, BtrPlace's instances and plans, or what kubectl prints of a cluster.")
  List<Path> files = new ArrayList<>();

  @Mixin SpecOptions specs = new SpecOptions();
  @Mixin ClusterOptions clusters = new ClusterOptions();

  @Option(names = "--json", description = "Prints one line of JSON for each case.")
  boolean json;

  @Option(
      names = "--from-scratch",
      description = "Evaluates every formula in every state: slower, and with the same verdicts.")
  boolean fromScratch;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Writes the timeline of the one case given, as a page.")
  @Nullable Path html;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Writes the one case given in placecheck's own format.")
  @Nullable Path save;

  @Override
  public Integer call() {
    Oracle oracle = specs.oracle(err());
    Conclusion all = Conclusion.NOTHING_FOUND;
    List<Path> cases = new ArrayList<>();
    for (Path file : files) {
      if (html == null && save == null && KubectlFile.isOne(file)) {
        all = all.and(check(clusters.read(file, oracle, this::note)));
      } else {
        cases.add(file);
      }
    }
    List<CaseInputs.Input> inputs =
        CaseInputs.read(cases, oracle, clusters, this::note).stream()
            .map(input -> judgeable(input, oracle))
            .toList();
    if (html != null) {
      CaseInputs.Input input = CaseInputs.only(inputs, files);
      write(
          html,
          HtmlTimeline.render(
              oracle,
              input.stored().origin(),
              new Sample(input.trial(), oracle.judge(input.trial())),
              input.notChecked()));
    }
    if (save != null) {
      StoredCase stored = CaseInputs.only(inputs, files).stored();
      write(
          save,
          save.toString().toLowerCase(Locale.ROOT).endsWith(".jsonl")
              ? CaseWriter.line(stored) + "\n"
              : CaseWriter.pretty(stored));
    }
    for (CaseInputs.Input input : inputs) {
      Sample sample =
          new Sample(
              input.trial(),
              fromScratch ? oracle.judgeFromScratch(input.trial()) : oracle.judge(input.trial()));
      Conclusion conclusion = Conclusion.ofCheck(input.stored().expect(), sample.holds());
      out()
          .print(
              json
                  ? VerdictLine.of(sample.verdict(), null, input.notChecked()) + "\n"
                  : CaseText.ofCheck(oracle, input.stored(), sample, conclusion));
      all = all.and(conclusion).and(input.atBest());
    }
    return ExitCode.of(all);
  }

  private Conclusion check(Snapshot cluster) {
    Conclusion all =
        cluster.notChecked().isEmpty() && cluster.unmodelled().isEmpty()
            ? Conclusion.NOTHING_FOUND
            : Conclusion.INCONCLUSIVE;
    for (Snapshot.Prospects pod : clusters.pending(cluster)) {
      out().print(json ? SnapshotText.json(cluster, pod) : SnapshotText.of(cluster, pod));
      all = all.and(Conclusion.ofCheck(null, !pod.allowed().isEmpty()));
    }
    return all;
  }

  private CaseInputs.Input judgeable(CaseInputs.Input input, Oracle oracle) {
    if (input.unsolved() == null) {
      return input;
    }
    note(
        input.stored().origin()
            + ": an instance alone, so its constraints are checked on the cluster as it is; give its plan too, or have 'replay' solve it");
    return input.withPlan(List.of(), oracle);
  }

  private void write(Path target, String text) {
    try {
      for (Path file : files) {
        if (Files.exists(target) && Files.isSameFile(file, target)) {
          throw new BadInputException(
              target + " is one of the inputs\nName another file to write.");
        }
      }
      Files.writeString(target, text);
    } catch (IOException e) {
      throw new BadInputException(
          target + ": cannot be written (" + e + ")\nName a file in a folder that exists.", e);
    }
  }
}
