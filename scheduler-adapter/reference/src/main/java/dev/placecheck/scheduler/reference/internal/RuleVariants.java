package dev.placecheck.scheduler.reference.internal;

import java.util.List;

/** A source of variants, found by {@link java.util.ServiceLoader}. */
public interface RuleVariants {
  List<? extends RuleVariant> all();
}
