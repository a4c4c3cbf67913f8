package dev.placecheck.campaign.internal.finding;

import dev.placecheck.campaign.internal.explain.Suspect;
import dev.placecheck.model.Label;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * The findings that have one cause.
 *
 * @param findings the most pressing first
 * @param oddities what even the first of them needs; with its label, they are the reason for the
 *     rank
 */
public record Defect(List<Finding> findings, Set<Oddity> oddities) {
  private static final List<Label> WORST_FIRST =
      List.of(Label.UNDER_FILTERING, Label.CRASH, Label.OVER_FILTERING, Label.WRONG_CHOICE);

  private static final Comparator<Defect> RANK =
      Comparator.comparingInt(Defect::tier)
          .thenComparingInt(defect -> WORST_FIRST.indexOf(defect.lead().diagnosis().label()))
          .thenComparing(defect -> defect.lead().diagnosis(), Oddity.ORDINARY_FIRST)
          .thenComparing(defect -> defect.findings.get(0).diagnosis().standing())
          .thenComparing(Defect::count, Comparator.reverseOrder())
          .thenComparing(defect -> defect.ids().get(0));

  /** Returns the finding to show, with its smallest ordinary case where it has one. */
  public Finding lead() {
    return new Finding(findings.get(0).witness(), findings.get(0).count());
  }

  public List<String> ids() {
    return findings.stream().map(finding -> finding.diagnosis().id()).toList();
  }

  /** Returns the failing cases of all its findings. */
  public long count() {
    return findings.stream().mapToLong(Finding::count).sum();
  }

  /** Returns the lines to look at, the likeliest first. */
  public List<Suspect> suspects() {
    return findings.stream()
        .flatMap(finding -> Stream.of(finding.witness(), finding.diagnosis()))
        .map(diagnosis -> diagnosis.explanation().suspects())
        .filter(suspects -> !suspects.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  public static List<Defect> of(List<Finding> findings) {
    List<List<Finding>> groups = new ArrayList<>();
    for (Finding finding :
        findings.stream().sorted(Comparator.comparing(each -> each.diagnosis().id())).toList()) {
      List<Finding> joined = new ArrayList<>(List.of(finding));
      for (Iterator<List<Finding>> others = groups.iterator(); others.hasNext(); ) {
        List<Finding> other = others.next();
        if (anyPair(List.of(finding), other, OneCause::isShown)
            && !anyPair(joined, other, OneCause::isRefuted)) {
          joined.addAll(other);
          others.remove();
        }
      }
      groups.add(joined);
    }
    return groups.stream().map(Defect::ofOneCause).sorted(RANK).toList();
  }

  private static boolean anyPair(
      List<Finding> some, List<Finding> others, BiPredicate<Finding, Finding> test) {
    return some.stream().anyMatch(one -> others.stream().anyMatch(other -> test.test(one, other)));
  }

  private static Defect ofOneCause(List<Finding> findings) {
    List<Finding> ordered =
        findings.stream()
            .sorted(
                Comparator.comparing(Finding::witness, Oddity.ORDINARY_FIRST)
                    .thenComparing(Finding::diagnosis, Diagnosis.BEST_FIRST))
            .toList();
    return new Defect(ordered, Oddity.of(ordered.get(0).witness()));
  }

  /**
   * Harm orders the defects of one tier. The mild oddities share one, and each other has its own.
   */
  @SuppressWarnings("EnumOrdinal") // Oddities are declared in order.
  private int tier() {
    return oddities.stream()
        .mapToInt(oddity -> oddity.ranksLast() ? oddity.ordinal() : 1)
        .max()
        .orElse(0);
  }
}
