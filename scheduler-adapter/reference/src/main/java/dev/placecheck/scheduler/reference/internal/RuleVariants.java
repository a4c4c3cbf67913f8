package dev.placecheck.scheduler.reference.internal;

import dev.placecheck.scheduler.Scheduler;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A source of variants, found by {@link java.util.ServiceLoader}. */
public interface RuleVariants {
  List<? extends RuleVariant> all();

  /** Returns the variants of the living form, by the value of the option. */
  Map<String, Habits> lives();

  /**
   * Returns the variants of the search in free mode, each as what it makes of the correct
   * scheduler.
   */
  Map<String, UnaryOperator<Scheduler>> searches();
}
