package dev.placecheck.campaign.internal.finding;

import dev.placecheck.campaign.internal.check.Cause;
import dev.placecheck.campaign.internal.explain.Explanation;
import dev.placecheck.model.Case;
import dev.placecheck.model.Label;
import dev.placecheck.scheduler.internal.Remark;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What makes a failure less pressing, the mildest first. */
public enum Oddity {
  /** A continuous rule is broken before any action. */
  STARTS_VIOLATED,
  /** A capacity or a limit of 0. */
  ZERO_LIMIT,
  /** It did not fail on each repeat. */
  FLAKY,
  /**
   * The scheduler logged why it refuses. Its reason may be wrong, so it precedes what nobody sends.
   */
  EXPLAINED_REFUSAL,
  EMPTY_ARGUMENT,
  EMPTY_CLUSTER,
  ABSURD_QUANTITY,
  DEPENDS_ON_PINNING;

  private static final long ABSURD = 1_000_000_000;

  /** The more ordinary case first: by its worst oddity, then by how many it has. */
  @SuppressWarnings("EnumOrdinal") // They are declared in order.
  static final Comparator<Diagnosis> ORDINARY_FIRST =
      Comparator.comparingInt(
          diagnosis -> of(diagnosis).stream().mapToInt(oddity -> 1 << oddity.ordinal()).sum());

  static Set<Oddity> of(Diagnosis diagnosis) {
    Set<Oddity> oddities = EnumSet.allOf(Oddity.class);
    oddities.removeIf(oddity -> !oddity.isIn(diagnosis));
    return oddities;
  }

  private boolean isIn(Diagnosis diagnosis) {
    Case example = diagnosis.example();
    Explanation told = diagnosis.explanation();
    return switch (this) {
      case STARTS_VIOLATED -> diagnosis.cause() == Cause.INITIAL_VIOLATION;
      case ZERO_LIMIT -> limits(example).anyMatch(limit -> limit == 0);
      case FLAKY -> diagnosis.standing() == Diagnosis.Standing.FLAKY;
      // The sets of a rule on evictions are empty in every scenario's file.
      case EMPTY_ARGUMENT ->
          example.events().isEmpty()
              && arguments(example)
                  .anyMatch(
                      argument ->
                          argument instanceof List<?> items
                              && (items.isEmpty() || items.contains(List.of())));
      case EMPTY_CLUSTER ->
          example.events().isEmpty() && (example.nodes().isEmpty() || example.vms().isEmpty());
      case ABSURD_QUANTITY ->
          Stream.of(
                  limits(example),
                  example.vms().stream().flatMap(vm -> vm.demand().values().stream()),
                  example.plan().stream()
                      .flatMap(action -> Stream.of(action.amount(), action.end())))
              .flatMap(numbers -> numbers)
              .anyMatch(number -> number >= ABSURD);
      case DEPENDS_ON_PINNING ->
          told.remarks().stream()
              .anyMatch(remark -> remark.kind() == Remark.Kind.DEPENDS_ON_PINNING);
      case EXPLAINED_REFUSAL -> diagnosis.label() == Label.OVER_FILTERING && !told.log().isEmpty();
    };
  }

  private static Stream<Object> arguments(Case example) {
    return example.constraints().stream().flatMap(use -> use.args().stream());
  }

  private static Stream<Long> limits(Case example) {
    return Stream.concat(
        example.nodes().stream().flatMap(node -> node.capacity().values().stream()),
        arguments(example)
            .filter(Number.class::isInstance)
            .map(number -> ((Number) number).longValue()));
  }

  /** Returns whether it puts a failure behind all that lack it, whatever their harm. */
  public boolean ranksLast() {
    return compareTo(EXPLAINED_REFUSAL) >= 0;
  }
}
