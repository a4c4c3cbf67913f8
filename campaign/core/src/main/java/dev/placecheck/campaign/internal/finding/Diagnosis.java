package dev.placecheck.campaign.internal.finding;

import static java.util.stream.Collectors.toSet;

import dev.placecheck.campaign.internal.check.Cause;
import dev.placecheck.campaign.internal.explain.Explanation;
import dev.placecheck.model.Case;
import dev.placecheck.model.Label;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.internal.CaseWriter;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * A defect, shown by one case.
 *
 * @param id a safe file name: its signature, and more if that is another defect's too
 * @param constraint a constraint, several joined by "+", a core rule, or "core" for the core model
 *     at large
 * @param check the name of the check that it fails
 * @param example the smallest case found
 * @param holds the oracle's verdict on the example's own plan
 * @param cures the remedies that cure the example
 * @param meets the remedies that would change nothing in it
 */
public record Diagnosis(
    String id,
    String constraint,
    Restriction restriction,
    Label label,
    String check,
    Cause cause,
    Standing standing,
    Case example,
    boolean holds,
    Explanation explanation,
    Set<Remedy> cures,
    Set<Remedy> meets,
    Probes probes) {
  /** How far the example was shrunk. */
  public enum Standing {
    /** No single step makes it smaller. */
    MINIMAL,
    /** The shrinker's budget ended first. */
    UNFINISHED,
    /** It timed out, or the run ended before its turn came. */
    UNSHRUNK,
    /** The scheduler answered differently on a repeat, so the case is kept as it was. */
    FLAKY,
    /** It is more ordinary than the saved case, and stands for that in reports. */
    ORDINARY;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * The better example of a defect first. The order is total, so the choice does not depend on
   * which came first.
   */
  public static final Comparator<Diagnosis> BEST_FIRST =
      Comparator.comparing(Diagnosis::standing)
          .thenComparing(
              diagnosis ->
                  diagnosis.example.constraints().stream()
                      .anyMatch(use -> use.args().toString().contains("[]")))
          .thenComparingInt(
              diagnosis ->
                  diagnosis.example.vms().size()
                      + diagnosis.example.nodes().size()
                      + diagnosis.example.plan().size()
                      + diagnosis.example.events().size())
          .thenComparing(diagnosis -> CaseWriter.line(diagnosis.example));

  private static final String DESPITE = "-despite-";

  public Diagnosis {
    cures = Collections.unmodifiableSet(new TreeSet<>(cures));
    meets = Collections.unmodifiableSet(new TreeSet<>(meets));
  }

  /** Makes one that was not probed. */
  public Diagnosis(
      String id,
      String constraint,
      Restriction restriction,
      Label label,
      String check,
      Cause cause,
      Standing standing,
      Case example,
      boolean holds,
      Explanation explanation,
      Set<Remedy> cures,
      Set<Remedy> meets) {
    this(
        id,
        constraint,
        restriction,
        label,
        check,
        cause,
        standing,
        example,
        holds,
        explanation,
        cures,
        meets,
        Probes.NONE);
  }

  /** Returns the part of an id that the case alone decides. */
  public static String signatureOf(String id) {
    int end = id.indexOf(DESPITE);
    return end < 0 ? id : id.substring(0, end);
  }

  /**
   * Returns it under its signature, or under an id of its own if it meets a cure of that one's
   * owner.
   */
  Diagnosis beside(Diagnosis owner) {
    String suffix =
        owner.cures.stream()
            .filter(meets::contains)
            .findFirst()
            .map(cure -> DESPITE + cure)
            .orElse("");
    return with(signatureOf(id) + suffix, cures);
  }

  /** Adds the remedies that cured it on an earlier night. */
  public Diagnosis onceCuredBy(Set<Remedy> more) {
    return with(id, Stream.concat(cures.stream(), more.stream()).collect(toSet()));
  }

  private Diagnosis with(String otherId, Set<Remedy> otherCures) {
    return new Diagnosis(
        otherId,
        constraint,
        restriction,
        label,
        check,
        cause,
        standing,
        example,
        holds,
        explanation,
        otherCures,
        meets,
        probes);
  }

  /** Returns it with another case, which is more ordinary. */
  Diagnosis shownBy(Case other, boolean otherHolds, Explanation told) {
    return new Diagnosis(
        id,
        constraint,
        restriction,
        label,
        check,
        cause,
        Standing.ORDINARY,
        other,
        otherHolds,
        told,
        cures,
        Set.of());
  }

  Diagnosis with(Probes others) {
    return new Diagnosis(
        id,
        constraint,
        restriction,
        label,
        check,
        cause,
        standing,
        example,
        holds,
        explanation,
        cures,
        meets,
        others);
  }
}
