package dev.placecheck.benchmarks;

import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.explain.Suspect;
import dev.placecheck.campaign.internal.finding.Diagnoser;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.fuzzer.internal.Block;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.fuzzer.internal.Subject;
import dev.placecheck.fuzzer.internal.generate.Generator;
import dev.placecheck.isolation.internal.SchedulerChoice;
import dev.placecheck.isolation.internal.Schedulers;
import dev.placecheck.model.BadInputException;
import dev.placecheck.report.internal.Explanations;
import dev.placecheck.report.internal.PlainText;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Scheduler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Puts the default run's cases to PIT's mutants of the reference scheduler, and looks for each
 * changed line among the suspects of the first failure.
 */
final class MutantBenchmark {
  private static final Path MUTANTS = Path.of("benchmarks/target/mutants");
  private static final int SAMPLE = Integer.getInteger("mutants", 42);
  private static final int SAMPLE_SEED = Integer.getInteger("mutantSeed", 1);
  private static final int TESTS = 1_000;
  private static final Setup SETUP = Setup.of("reference", Map.of(), Mode.PINNED);

  /** The default run asks nothing of the code for scenarios and for placement rules. */
  private static final Pattern NOT_ASKED =
      Pattern.compile(".*\\.(living\\..*|PlacementRules|Admission)");

  private record Mutant(String folder, String className, int line, String change) {}

  /** The ranks count from 1, and are 0 for what is not among the suspects. */
  private record Fate(String outcome, boolean caught, int lineRank, int classRank) {}

  /** Cases depend on the constraints of the dialect, which few mutants change. */
  private final Map<List<Object>, List<Sample>> blocks = new HashMap<>();

  private MutantBenchmark() {}

  static void run() {
    List<Mutant> all = mutants();
    Collections.shuffle(all, new Random(SAMPLE_SEED));
    MutantBenchmark benchmark = new MutantBenchmark();
    List<Fate> fates = new ArrayList<>();
    Figures.heading("mutant", "at", "change", "outcome", "rank of its line", "rank of its class");
    for (Mutant mutant : all.subList(0, Math.min(SAMPLE, all.size()))) {
      Fate fate =
          NOT_ASKED.matcher(mutant.className()).matches()
              ? new Fate("not asked", false, 0, 0)
              : benchmark.fateOf(mutant);
      fates.add(fate);
      Figures.row(
          mutant.folder(),
          mutant.className().replaceAll(".*\\.", "") + ":" + mutant.line(),
          mutant.change(),
          fate.outcome(),
          fate.lineRank(),
          fate.classRank());
    }
    long caught = fates.stream().filter(Fate::caught).count();
    System.out.printf(
        "%nOf %d mutants, sampled from %d, %d are caught. The line is among the first five suspects for %s of those (target: 60%%), and the class among the first three for %s (target: 90%%).%n",
        fates.size(),
        all.size(),
        caught,
        PlainText.percent(
            fates.stream().filter(fate -> fate.lineRank() > 0 && fate.lineRank() <= 5).count(),
            caught),
        PlainText.percent(
            fates.stream().filter(fate -> fate.classRank() > 0 && fate.classRank() <= 3).count(),
            caught));
  }

  private static List<Mutant> mutants() {
    try {
      return Files.readAllLines(MUTANTS.resolve("mutants.tsv")).stream()
          .map(row -> row.split("\t", -1))
          .map(
              cells ->
                  new Mutant(
                      cells[0],
                      cells[1],
                      Integer.parseInt(cells[2]),
                      cells[3].replaceAll("\\w+/", "")))
          .collect(Collectors.toCollection(ArrayList::new));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Fate fateOf(Mutant mutant) {
    try (Scheduler scheduler =
        Schedulers.isolated(
            new SchedulerChoice(
                SETUP.scheduler(), null, List.of(MUTANTS.resolve(mutant.folder())), Map.of()))) {
      Examiner examiner = SETUP.examiner(Bench.ORACLE, scheduler);
      List<String> constraints = Subject.supported(examiner.space(), null);
      for (int block = 0; block < TESTS / Block.SIZE; block++) {
        for (String constraint : constraints) {
          for (Outcome outcome : examiner.examineAll(cases(examiner.space(), constraint, block))) {
            if (outcome.label().isDefect()) {
              return located(
                  mutant,
                  new Diagnoser(examiner, Explanations.NARRATOR)
                      .diagnose(examiner.blame(List.of(outcome)).get(0), any -> true, false));
            }
          }
        }
      }
      return new Fate("survives", false, 0, 0);
    } catch (BadInputException e) {
      return new Fate("does not start", false, 0, 0);
    }
  }

  private List<Sample> cases(Space space, String constraint, int block) {
    return blocks.computeIfAbsent(
        List.of(space.dialect().constraints().keySet(), constraint, block),
        unused ->
            new Generator(space, constraint, FuzzSettings.defaults(), 1).block(block).samples());
  }

  private static Fate located(Mutant mutant, Diagnosis diagnosis) {
    List<Suspect> suspects = diagnosis.explanation().suspects();
    Predicate<Suspect> inClass = suspect -> suspect.className().equals(mutant.className());
    return new Fate(
        diagnosis.label().toString(),
        true,
        rank(suspects, inClass.and(suspect -> Math.abs(suspect.line() - mutant.line()) <= 2)),
        rank(suspects, inClass));
  }

  private static int rank(List<Suspect> suspects, Predicate<Suspect> right) {
    return IntStream.range(0, suspects.size())
            .filter(place -> right.test(suspects.get(place)))
            .findFirst()
            .orElse(-1)
        + 1;
  }
}
