package dev.placecheck.oracle.internal.execution;

import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import dev.placecheck.oracle.internal.Violation;
import java.util.List;

/**
 * A rule that holds for the planned times, but not in every execution that the dependencies allow.
 *
 * @param execution the events that lead to the violation, in order
 * @param shortest false if the budget ended before a shorter one was ruled out
 * @param retimed the plan with one event a tick: those first, then the rest
 * @param violation the oracle's verdict on the retimed plan
 * @param edges dependencies to add; none if no dependency that fits the planned times helps
 * @param mended whether the rule is proved to hold in every execution once they are added
 */
public record MissingDependency(
    List<PlanEvent> execution,
    boolean shortest,
    Trial retimed,
    Violation violation,
    List<Edge> edges,
    boolean mended) {
  public Use use() {
    return violation.use();
  }
}
