package dev.placecheck.campaign.internal.diff;

import static java.util.Objects.requireNonNull;

import dev.placecheck.campaign.internal.check.Check;
import dev.placecheck.campaign.internal.check.Comparing;
import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Omission;
import dev.placecheck.campaign.internal.check.SpecCheck;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Dialect;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The schedulers of a comparison, as one: it can be asked what all of them can, and the first side
 * answers.
 */
public final class OpenSides implements Scheduler, Comparing {
  private final Map<String, Scheduler> opened = new LinkedHashMap<>();
  private final SharedDialect shared;

  /** Opens every side, or none. */
  public OpenSides(
      List<Side> sides, Mode mode, Predicate<String> isCoreRule, Function<Side, Scheduler> opener) {
    try {
      Map<String, Dialect> dialects = new LinkedHashMap<>();
      for (Side side : sides) {
        Scheduler scheduler = naming(side.name(), () -> opener.apply(side));
        opened.put(side.name(), scheduler);
        dialects.put(side.name(), SpecCheck.dialectOf(scheduler, mode));
      }
      shared = SharedDialect.of(dialects, mode, isCoreRule);
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  private static <T> T naming(String side, Supplier<T> work) {
    try {
      return work.get();
    } catch (BadInputException e) {
      throw new BadInputException(side + ": " + e.getMessage(), e);
    }
  }

  public Scheduler side(String name) {
    return requireNonNull(opened.get(name));
  }

  /** Returns what only some sides can be asked about. */
  public List<Omission> leftOut() {
    return shared.leftOut();
  }

  /** Returns the check that puts each case to the other sides. */
  public Check check(Oracle oracle, Mode mode, Duration timeLimit) {
    List<Examiner> examiners = new ArrayList<>();
    opened.forEach(
        (name, side) ->
            examiners.add(
                naming(
                    name,
                    () ->
                        new Examiner(
                            oracle,
                            new Narrowed(side, dialect(), unlikeRules()),
                            mode,
                            timeLimit))));
    return new DiffCheck(List.copyOf(opened.keySet()), examiners);
  }

  @Override
  public Dialect dialect() {
    return shared.dialect();
  }

  @Override
  public Set<String> unlikeRules() {
    return shared.unlikeRules();
  }

  @Override
  public Set<Mode> modes() {
    return first().modes();
  }

  /** Returns the facts of all sides, each under its side's name. */
  @Override
  public Map<String, String> facts() {
    Map<String, String> facts = new TreeMap<>();
    opened.forEach(
        (name, side) ->
            side.facts().forEach((fact, value) -> facts.put(Side.keyOf(name, fact), value)));
    return facts;
  }

  @Override
  public Answer ask(Question question) {
    return first().ask(question);
  }

  @Override
  public List<Answer> askAll(List<Question> questions) {
    return first().askAll(questions);
  }

  private Scheduler first() {
    return opened.values().iterator().next();
  }

  @Override
  public void close() {
    opened.values().forEach(Scheduler::close);
  }
}
