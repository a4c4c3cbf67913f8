package dev.placecheck.campaign.internal.fit;

import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.fuzzer.internal.Block;
import dev.placecheck.fuzzer.internal.CaseSource;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.fit.Draft;
import dev.placecheck.fuzzer.internal.fit.FitSearch;
import dev.placecheck.fuzzer.internal.fit.Observation;
import dev.placecheck.fuzzer.internal.generate.Generator;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Label;
import dev.placecheck.model.Restriction;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.oracle.internal.Trial;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Fits one rule to a scheduler's answers, and tries each fit on cases that it has not seen. */
public final class Fitter {
  private static final int MOST_SEARCHES = 5;

  private final Setup setup;
  private final Examiner examiner;
  private final Rule rule;
  private final long tests;
  private final List<Observation> observations = new ArrayList<>();
  private long seed;
  private int setAside;
  private final AtomicInteger unanswered = new AtomicInteger();

  private Fitter(Setup setup, Examiner examiner, Rule rule, long tests, long seed) {
    this.setup = setup;
    this.examiner = examiner;
    this.rule = rule;
    this.tests = tests;
    this.seed = seed;
  }

  /** Returns a fit for each restriction that the spec and the scheduler share. */
  public static List<Fit> fit(
      Setup setup,
      Examiner examiner,
      String name,
      @Nullable Restriction only,
      long tests,
      long seed) {
    if (!examiner.givesThePlan()) {
      throw new BadInputException(
          "a spec is fitted to verdicts on given plans, and "
              + setup.mode()
              + " mode has none\nDrop --mode.");
    }
    return new Generator(
            examiner.space(), examiner.oracle().spec(name).name(), settings(only), seed)
        .subject().rules().stream()
            .map(rule -> new Fitter(setup, examiner, rule, tests, seed).fit())
            .toList();
  }

  private static FuzzSettings settings(@Nullable Restriction only) {
    FuzzSettings.Builder settings = new FuzzSettings.Builder();
    settings.restriction = only;
    return settings.build();
  }

  private Fit fit() {
    Oracle oracle = examiner.oracle();
    Draft spec = Draft.of(oracle, rule);
    FitSearch search = new FitSearch(oracle, rule, observations);
    observe(examiner);
    FitSearch.Scored best = search.score(spec);
    int confirmedOn = 0;
    for (int round = 0; round < MOST_SEARCHES && confirmedOn == 0; round++) {
      best = search.nearest(spec);
      if (best.errors() > 0) {
        break;
      }
      // Cases aim at the edges of a formula, so some must aim at those of the new one.
      int known = observations.size();
      observe(examiner);
      observe(setup.examiner(oracle.extendedWith(best.draft().source()), examiner.scheduler()));
      best = search.score(best.draft());
      confirmedOn = best.errors() == 0 ? observations.size() - known : 0;
    }
    BitSet misjudged = search.score(spec).wrong();
    boolean bothVerdicts =
        IntStream.range(0, observations.size())
                .mapToObj(i -> observations.get(i).allowed() ^ misjudged.get(i))
                .distinct()
                .count()
            == 2;
    return new Fit(
        rule,
        best.draft(),
        observations.size(),
        bothVerdicts,
        misjudged.cardinality(),
        best.errors(),
        confirmedOn,
        setAside,
        unanswered.get());
  }

  private void observe(Examiner asker) {
    CaseSource source =
        Generator.repeating(
            asker.space(),
            rule.name(),
            settings(rule.isCoreRule() ? null : rule.restriction()),
            seed++);
    List<Optional<Observation>> seen =
        LongStream.range(0, (tests + Block.SIZE - 1) / Block.SIZE).boxed().toList().parallelStream()
            .flatMap(block -> asker.examineAll(source.block(block).samples()).stream())
            .map(outcome -> observation(asker, outcome))
            .toList();
    seen.forEach(each -> each.ifPresentOrElse(observations::add, () -> setAside++));
  }

  private Optional<Observation> observation(Examiner asker, Outcome outcome) {
    Label label = outcome.label();
    if (label == Label.CRASH || label == Label.TIMEOUT || label == Label.UNSUPPORTED) {
      unanswered.incrementAndGet();
      return Optional.empty();
    }
    boolean answered = label != Label.OVER_FILTERING || !isRefusedAnyway(asker, outcome.trial());
    return answered
            && outcome.asked().verdict().violations().stream()
                .allMatch(violation -> FitSearch.isFormOf(rule, violation.use()))
        ? Optional.of(
            new Observation(outcome.trial(), outcome.asked().holds() == (label == Label.SUCCESS)))
        : Optional.empty();
  }

  private boolean isRefusedAnyway(Examiner asker, Trial trial) {
    Trial bare =
        trial.withUses(
            trial.uses().stream().filter(use -> !FitSearch.isFormOf(rule, use)).toList());
    return !rule.isCoreRule()
        && !rule.isPlacement()
        && asker.examine(asker.judge(bare)).label() == Label.OVER_FILTERING;
  }
}
