package dev.placecheck.campaign.internal.suspect;

import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.suspect.Clue.Share;
import dev.placecheck.campaign.internal.suspect.Clue.Sign;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.generate.Generator;
import dev.placecheck.fuzzer.internal.study.Neighbours;
import dev.placecheck.model.Label;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Violation;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.internal.ForwardingScheduler;
import dev.placecheck.scheduler.internal.Tracer;
import dev.placecheck.scheduler.internal.Tracer.Site;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Traces a failing case and its neighbours, then changes the likeliest sites one by one to see
 * which cure it.
 */
final class Inquiry {
  private static final int MOST_NEIGHBOURS = 24;
  private static final int MOST_CHANGES = 40;
  private static final int ORDINARY_CASES = 16;
  private static final int MOST_CURES = 10;

  /**
   * A cure is tried on so many passing cases, and so many failing ones, or until it has spoilt a
   * few.
   */
  private static final int MOST_CONTROLS = 14;

  private static final int MOST_FAILING = 5;
  private static final int MOST_SPOILT = 2;
  private static final double CURE_WEIGHT = 2;
  private static final double NULL_WEIGHT = 3;

  /** A cure earns its weight only once more passing cases than this have tried it. */
  private static final int DOUBT = 4;

  /** For what runs only because the case has its constraints. */
  private static final double CONSTRAINED_WEIGHT = 0.4;

  final List<Clue> clues = new ArrayList<>();
  Tracer.Tour tour = new Tracer.Tour(List.of(), List.of());

  private record Visit(Sample sample, Outcome outcome, BitSet reached) {}

  private final Examiner examiner;
  private final Outcome failure;
  private final List<Visit> failing = new ArrayList<>();
  private final List<Visit> passing = new ArrayList<>();
  private @Nullable List<Visit> ordinary;

  Inquiry(Examiner examiner, Outcome failure) {
    this.examiner = examiner.hasty(true).within(other -> false);
    this.failure = failure;
  }

  /** Adds clues as it goes, so that they stay if it is cut short. */
  void conduct(Tracer tracer) {
    tour = tracer.tour(examiner.question(failure.trial()));
    file(visit(tracer, failure.asked()));
    if (failing.isEmpty()) {
      return;
    }
    Neighbours.of(examiner.space(), failure.trial())
        .map(examiner::judge)
        .filter(sample -> examiner.space().refusal(sample.trial(), sample.verdict()) == null)
        .limit(MOST_NEIGHBOURS)
        .forEachOrdered(sample -> file(visit(tracer, sample)));
    NamedClasses named = NamedClasses.of(examiner.scheduler(), failure.trial());
    BitSet unconstrained =
        visit(tracer, examiner.judge(new Trial(failure.trial().schedule(), List.of()))).reached();
    Map<Site, Clue> contrasts = new LinkedHashMap<>();
    tour.sites().stream()
        .filter(site -> site.line() > 0)
        .forEach(site -> contrasts.put(site, contrast(site, named, unconstrained)));
    clues.addAll(contrasts.values());
    // A condition is as suspect as the way out that the case took, which the next two sites stand
    // for.
    Map<Integer, Double> weights = new HashMap<>();
    contrasts.forEach((site, clue) -> weights.put(site.number(), clue.weight()));
    ToDoubleFunction<Site> weight =
        site ->
            IntStream.rangeClosed(0, site.kind() == Tracer.Kind.CONDITION ? 2 : 0)
                .mapToDouble(next -> weights.getOrDefault(site.number() + next, 0.0))
                .max()
                .orElseThrow();
    List<Site> likeliest =
        contrasts.keySet().stream()
            .filter(site -> site.kind() != Tracer.Kind.PASSAGE && site.kind() != Tracer.Kind.NULL)
            .sorted(Comparator.comparingDouble(weight).reversed())
            .toList();
    // What refuses a valid plan may run in every case, so removals get a turn of their own.
    Stream<Site> removals = likeliest.stream().filter(this::isRemoval).limit(MOST_CHANGES);
    Stream.concat(likeliest.stream().limit(MOST_CHANGES), removals)
        .distinct()
        .filter(site -> passes(tracer, failure.asked(), site))
        .map(site -> cure(tracer, site))
        .filter(cure -> cure.weight() > 0)
        .limit(MOST_CURES)
        .forEachOrdered(clues::add);
  }

  private Visit visit(Tracer tracer, Sample sample) {
    Copy copy = new Copy(examiner.scheduler(), tracer, Tracer.UNCHANGED);
    return new Visit(sample, examiner.asking(copy).examine(sample), copy.reached);
  }

  private void file(Visit visit) {
    if (visit.outcome().failsLike(failure)) {
      failing.add(visit);
    } else if (visit.outcome().label() == Label.SUCCESS) {
      passing.add(visit);
    }
  }

  /** Weighs a site by Ochiai's coefficient: 1 if just the failing cases reach it. */
  private Clue contrast(Site site, NamedClasses named, BitSet unconstrained) {
    Share failed = reaching(site, failing);
    Share passed = reaching(site, passing);
    double ochiai =
        failed.some() / Math.sqrt(Math.max(1, failed.all() * (failed.some() + passed.some())));
    if (site.kind() == Tracer.Kind.NULL
        && failure.answer() instanceof Answer.Crashed crash
        && crash.type().equals(NullPointerException.class.getName())) {
      return Clue.at(site, Sign.NULL, NULL_WEIGHT * ochiai, failed, passed);
    }
    return Clue.at(
        site,
        Sign.RUNS,
        ochiai
            + named.weightOf(site.className())
            + (unconstrained.get(site.number()) ? 0 : CONSTRAINED_WEIGHT),
        failed,
        passed);
  }

  private static Share reaching(Site site, List<Visit> visits) {
    int some = 0;
    for (Visit visit : visits) {
      some += visit.reached().get(site.number()) ? 1 : 0;
    }
    return new Share(some, visits.size());
  }

  /**
   * Many changes make a scheduler refuse or accept everything. A good one cures the other failing
   * cases too, and spoils no passing one.
   */
  private Clue cure(Tracer tracer, Site site) {
    Share kept = Share.NONE;
    for (Visit control : controls(tracer, site)) {
      if (kept.others() < MOST_SPOILT) {
        kept = kept.plus(passes(tracer, control.sample(), site));
      }
    }
    Share cured = Share.NONE.plus(true);
    for (Visit other : failing.subList(1, Math.min(failing.size(), MOST_FAILING))) {
      if (kept.others() < MOST_SPOILT || isRemoval(site)) {
        cured = cured.plus(passes(tracer, other.sample(), site));
      }
    }
    // Without a constraint that is too strong, some invalid plans are bound to pass.
    double harmless =
        kept.others() < MOST_SPOILT
            ? (1.0 + kept.some()) / (DOUBT + kept.all()) / (1 + kept.others())
            : isRemoval(site) ? 1.0 / DOUBT : 0;
    double weight = CURE_WEIGHT * harmless * cured.some() / cured.all();
    return Clue.at(site, Sign.valueOf(site.kind().name()), weight, cured, kept);
  }

  /**
   * Returns passing cases that reach a site. Those that call for the other answer take turns with
   * the rest.
   */
  private List<Visit> controls(Tracer tracer, Site site) {
    if (ordinary == null) {
      ordinary =
          ordinaryCases()
              .map(sample -> visit(tracer, sample))
              .filter(visit -> visit.outcome().label() == Label.SUCCESS)
              .toList();
    }
    Map<Boolean, Integer> turns = new HashMap<>();
    Map<Integer, Visit> inTurn = new TreeMap<>();
    for (List<Visit> visits :
        List.of(
            passing.subList(0, Math.min(passing.size(), MOST_CONTROLS / 2)), ordinary, passing)) {
      for (Visit visit : visits) {
        if (visit.reached().get(site.number()) && !inTurn.containsValue(visit)) {
          boolean alike = visit.sample().holds() == failure.asked().holds();
          inTurn.put(2 * turns.merge(alike, 1, Integer::sum) + (alike ? 1 : 0), visit);
        }
      }
    }
    return inTurn.values().stream().limit(MOST_CONTROLS).toList();
  }

  /**
   * Returns some cases of the failure's constraint, whatever the run's seed. A minimal case's
   * neighbours are often too bare to spoil.
   */
  private Stream<Sample> ordinaryCases() {
    return Stream.concat(
            failure.trial().uses().stream(),
            failure.judged().verdict().violations().stream().map(Violation::use))
        .limit(1)
        .filter(use -> examiner.space().supports(use.rule()))
        .flatMap(
            use -> {
              FuzzSettings.Builder settings = new FuzzSettings.Builder();
              settings.restriction = use.rule().restriction();
              return new Generator(examiner.space(), use.rule().name(), settings.build(), 0)
                  .block(0).samples().stream();
            })
        .limit(ORDINARY_CASES);
  }

  private boolean isRemoval(Site site) {
    return failure.label() == Label.OVER_FILTERING
        && (site.kind() == Tracer.Kind.POST || site.kind() == Tracer.Kind.PRUNING);
  }

  private boolean passes(Tracer tracer, Sample sample, Site changed) {
    return examiner
            .asking(new Copy(examiner.scheduler(), tracer, changed.number()))
            .examine(sample)
            .label()
        == Label.SUCCESS;
  }

  /** The traced scheduler with one site changed, or none. */
  private static final class Copy extends ForwardingScheduler {
    private final BitSet reached = new BitSet();
    private final Tracer tracer;
    private final int changed;

    Copy(Scheduler original, Tracer tracer, int changed) {
      super(original);
      this.tracer = tracer;
      this.changed = changed;
    }

    @Override
    public Answer ask(Question question) {
      Tracer.Trace trace = tracer.trace(question, changed);
      reached.or(BitSet.valueOf(trace.reached()));
      return trace.answer();
    }

    @Override
    public List<Answer> askAll(List<Question> questions) {
      return questions.stream().map(this::ask).toList();
    }
  }
}
