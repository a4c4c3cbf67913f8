package dev.placecheck.fuzzer.internal;

import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.model.Restriction;
import dev.placecheck.oracle.internal.Attributes;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import dev.placecheck.oracle.internal.Verdict;
import dev.placecheck.oracle.internal.Violation;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Says why a scheduler cannot be asked about a case's rules, or be held to their verdict. */
final class RuleLimits {
  private final Space space;
  private final Oracle oracle;
  private final List<Use> coreRulesAssumed;
  private final Set<String> unlikeCoreRules = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  RuleLimits(Space space, Set<String> unlike) {
    this.space = space;
    oracle = space.oracle();
    unlikeCoreRules.addAll(unlike);
    coreRulesAssumed =
        oracle.coreRules().stream()
            .filter(
                use ->
                    space.supports(use.rule()) && space.supportOf(use.rule()).isAssumedInitially())
            .toList();
  }

  @Nullable String refusal(Trial trial, Verdict verdict) {
    String refusal = constraintRefusal(trial);
    refusal = refusal != null ? refusal : optInRefusal(trial);
    refusal = refusal != null ? refusal : coreRuleRefusal(verdict);
    return refusal != null ? refusal : discreteCoreRefusal(trial, verdict);
  }

  private @Nullable String optInRefusal(Trial trial) {
    for (Use use : trial.uses()) {
      for (Attribute read : use.rule().attributes()) {
        if (read.isOptIn()
            && !space.dialect().optIns().contains(read.path())
            && IntStream.range(0, Attributes.count(trial.schedule(), read.owner()))
                .anyMatch(
                    i ->
                        Attributes.of(trial.schedule(), read.owner(), i)
                            .containsKey(read.name()))) {
          return "it does not declare that it heeds " + read.path();
        }
      }
    }
    return null;
  }

  private @Nullable String constraintRefusal(Trial trial) {
    for (Use use : trial.uses()) {
      if (!space.supports(use.rule())) {
        return "it does not support " + use.rule();
      }
      Rule limit = space.limit(use.rule()).orElse(null);
      if (limit != null && !oracle.holdsInitially(trial, use.withRule(limit))) {
        return "it supports "
            + use.rule().name()
            + " only where "
            + limit.definition().body().span().text();
      }
      if (space.supportOf(use.rule()).isAssumedInitially() && !oracle.holdsInitially(trial, use)) {
        return assumes(use);
      }
    }
    return trial.uses().size() > 1
            && Dependence.hasLoop(
                trial.uses().stream()
                    .filter(use -> space.supportOf(use.rule()).isDirected())
                    .toList())
        ? "its constraints make a VM depend on itself"
        : null;
  }

  private @Nullable String coreRuleRefusal(Verdict verdict) {
    for (Violation violation : verdict.violations()) {
      Use use = violation.use();
      if (!space.supports(use.rule())) {
        return "it does not enforce " + use.rule().name();
      }
      if (violation.isInitial() && coreRulesAssumed.contains(use)) {
        return assumes(use);
      }
    }
    return null;
  }

  /** The verdict on a discrete core rule says nothing of the states before the last. */
  private @Nullable String discreteCoreRefusal(Trial trial, Verdict verdict) {
    for (Use use : oracle.coreRules()) {
      if (use.rule().restriction() != Restriction.DISCRETE) {
        continue;
      }
      if (coreRulesAssumed.contains(use) && !oracle.holdsInitially(trial, use)) {
        return assumes(use);
      }
      if (unlikeCoreRules.contains(use.rule().name())
          && verdict.violations().stream().noneMatch(violation -> violation.use().equals(use))
          && oracle.truthOverTime(trial, use).containsValue(false)) {
        return "only some sides keep " + use.rule().name() + " during a plan";
      }
    }
    return null;
  }

  private static String assumes(Use use) {
    return "it assumes that " + use.rule().name() + " holds before the plan starts";
  }
}
