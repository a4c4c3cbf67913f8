package dev.placecheck.scheduler.faulty.internal;

import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.reference.internal.Habits;
import dev.placecheck.scheduler.reference.internal.RuleVariants;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Every faulty variant. The reference scheduler finds this class through its service file. */
public final class Faults implements RuleVariants {
  @Override
  public List<Fault> all() {
    return Stream.of(
            new InitialViolations(),
            new UnexpectedArguments(),
            new LargeNumbers(),
            new DiscreteFiltering(),
            new Synchronisation(),
            new ActionSemantics(),
            new InitialStates(),
            new MisreadAttributes())
        .flatMap(family -> family.faults().stream())
        .toList();
  }

  @Override
  public Map<String, Habits> lives() {
    return BadHabits.all();
  }

  @Override
  public Map<String, UnaryOperator<Scheduler>> searches() {
    return BadSearches.all();
  }
}
