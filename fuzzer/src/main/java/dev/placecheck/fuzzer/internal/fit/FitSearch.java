package dev.placecheck.fuzzer.internal.fit;

import dev.placecheck.lang.internal.SpecException;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A beam search over edits, for the nearest formula that gives the scheduler's verdicts. Its limits
 * are counts, so that its result does not depend on the machine.
 */
public final class FitSearch {
  /** How many formulas get a first edit, a second and a third. */
  private static final List<Integer> BEAM = List.of(1, 4, 2);

  /** An edit costs as much as the text that must be read again. */
  private static final int CHARACTERS_FOR_EACH_DRAFT = 3_000_000;

  private static final int WRONG_IN_SCREEN = 24;
  private static final int RIGHT_IN_SCREEN = 60;
  private static final int FINALISTS = 60;

  /**
   * An edit is dropped once it has cured none of so many, and no longer screened once it has spoilt
   * as many.
   */
  private static final int ENOUGH_ERRORS = 10;

  /** How many edits that go too far are tried under a condition. */
  private static final int OVERSHOOTS = 4;

  private final Oracle oracle;
  private final List<Observation> observations;
  private final Lexicon lexicon;

  /** A formula, and the observations that it gets wrong. */
  public record Scored(Draft draft, BitSet wrong) {
    public int errors() {
      return wrong.cardinality();
    }
  }

  private record Screened(Rewrite rewrite, Draft draft, double errors, boolean curesAll) {}

  private record Finalist(Draft parent, Rewrite rewrite, Scored scored) {}

  public FitSearch(Oracle oracle, Rule rule, List<Observation> observations) {
    this.oracle = oracle;
    this.observations = observations;
    lexicon = Lexicon.of(oracle, rule);
  }

  public Scored score(Draft draft) {
    BitSet wrong = new BitSet();
    for (int i = 0; i < observations.size(); i++) {
      wrong.set(i, !agrees(draft.rule(), i));
    }
    return new Scored(draft, wrong);
  }

  /** Returns the formula with the fewest errors, and of those the one that is edited least. */
  public Scored nearest(Draft start) {
    Scored best = score(start);
    List<Scored> beam = List.of(best);
    for (int width : BEAM) {
      List<Finalist> next = new ArrayList<>();
      for (Scored parent : beam.subList(0, Math.min(width, beam.size()))) {
        if (best.errors() > 0 && next.stream().allMatch(each -> each.scored().errors() > 0)) {
          next.addAll(improvements(parent));
        }
      }
      Set<BitSet> behaviours = new HashSet<>();
      beam =
          next.stream()
              .sorted(
                  Comparator.<Finalist>comparingInt(each -> each.scored().errors())
                      .thenComparingInt(each -> each.scored().draft().size()))
              .filter(each -> behaviours.add(each.scored().wrong()))
              .limit(Collections.max(BEAM))
              .map(
                  each ->
                      new Scored(
                          each.parent().neatlyEdited(oracle, each.rewrite()),
                          each.scored().wrong()))
              .toList();
      if (!beam.isEmpty() && beam.get(0).errors() < best.errors()) {
        best = beam.get(0);
      }
    }
    return best;
  }

  private List<Finalist> improvements(Scored parent) {
    List<Screened> screened =
        screened(parent, Rewrites.of(parent.draft().definitions(), lexicon).stream());
    List<Finalist> best = finalists(parent, screened.stream());
    if (!parent.draft().changes().isEmpty()
        || best.stream().anyMatch(each -> each.scored().errors() == 0)) {
      return best;
    }
    // An edit that cures every error and makes others may be right for just some of the cases.
    Set<BitSet> behaviours = new HashSet<>();
    Stream<Rewrite> conditional =
        finalists(
                parent,
                screened.stream().filter(each -> each.curesAll() && each.rewrite().site() != null))
            .stream()
            .filter(each -> !each.scored().wrong().intersects(parent.wrong()))
            .sorted(Comparator.comparingInt(each -> each.scored().errors()))
            .filter(each -> behaviours.add(each.scored().wrong()))
            .limit(OVERSHOOTS)
            .flatMap(each -> each.rewrite().conditional());
    return Stream.concat(
            best.stream(), finalists(parent, screened(parent, conditional).stream()).stream())
        .toList();
  }

  /** Tries each edit on a few observations, and returns those that cure some, the best first. */
  private List<Screened> screened(Scored parent, Stream<Rewrite> edits) {
    Draft draft = parent.draft();
    // The latest observations are those that refuted an earlier fit.
    int[] wrong = newestFirst().filter(parent.wrong()::get).limit(WRONG_IN_SCREEN).toArray();
    int[] right =
        newestFirst().filter(i -> !parent.wrong().get(i)).limit(RIGHT_IN_SCREEN).toArray();
    Set<String> texts = new HashSet<>(Set.of(draft.source().text()));
    return edits
        .filter(rewrite -> texts.add(rewrite.appliedTo(draft.source().text())))
        .limit(CHARACTERS_FOR_EACH_DRAFT / draft.source().text().length())
        .toList()
        .parallelStream()
        .flatMap(
            rewrite ->
                draft
                    .edited(oracle, rewrite)
                    .flatMap(edited -> screen(rewrite, edited, parent.errors(), wrong, right))
                    .stream())
        .sorted(Comparator.comparingDouble(Screened::errors))
        .toList();
  }

  /** Tries the first of them on all observations. */
  private List<Finalist> finalists(Scored parent, Stream<Screened> screened) {
    return screened.limit(FINALISTS).toList().parallelStream()
        .map(each -> new Finalist(parent.draft(), each.rewrite(), score(each.draft())))
        .toList();
  }

  private Optional<Screened> screen(
      Rewrite rewrite, Draft edited, int errors, int[] wrong, int[] right) {
    double left = shareOfErrors(edited.rule(), wrong);
    return left == 1
        ? Optional.empty()
        : Optional.of(
            new Screened(
                rewrite,
                edited,
                left * errors
                    + shareOfErrors(edited.rule(), right) * (observations.size() - errors),
                left == 0));
  }

  private double shareOfErrors(Rule rule, int[] some) {
    int tried = 0;
    int errors = 0;
    while (tried < some.length && errors < ENOUGH_ERRORS) {
      errors += agrees(rule, some[tried++]) ? 0 : 1;
    }
    return errors / (double) Math.max(1, tried);
  }

  private IntStream newestFirst() {
    return IntStream.range(0, observations.size()).map(i -> observations.size() - 1 - i);
  }

  private boolean agrees(Rule rule, int position) {
    Observation observation = observations.get(position);
    Trial trial = observation.trial();
    List<Use> uses = new ArrayList<>();
    if (rule.isCoreRule()) {
      uses.add(new Use(rule, List.of()));
    }
    for (Use use : trial.uses()) {
      if (isFormOf(rule, use)) {
        uses.add(use.withRule(rule));
      }
    }
    try {
      return oracle.judge(trial, uses).holds() == observation.allowed();
    } catch (SpecException undefined) {
      return false;
    }
  }

  /** Returns whether a use is of that rule, in whichever wording. */
  public static boolean isFormOf(Rule rule, Use use) {
    return use.rule().name().equals(rule.name()) && use.rule().restriction() == rule.restriction();
  }
}
