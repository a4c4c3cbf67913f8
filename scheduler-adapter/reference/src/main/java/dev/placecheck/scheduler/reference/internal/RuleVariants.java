package dev.placecheck.scheduler.reference.internal;

import java.util.List;
import java.util.Map;

/** A source of variants, found by {@link java.util.ServiceLoader}. */
public interface RuleVariants {
  List<? extends RuleVariant> all();

  /** Returns the variants of the living form, by the value of the option. */
  Map<String, Habits> lives();
}
