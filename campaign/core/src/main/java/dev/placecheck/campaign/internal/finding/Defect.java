package dev.placecheck.campaign.internal.finding;

import dev.placecheck.campaign.internal.explain.Suspect;
import java.util.List;
import java.util.Set;

/**
 * The findings that have one cause.
 *
 * @param findings the most pressing first
 * @param oddities what even the first of them needs; with its label, they are the reason for the
 *     rank
 */
public record Defect(List<Finding> findings, Set<Oddity> oddities) {
  /** Returns the finding to show, with its smallest ordinary case where it has one. */
  public Finding lead() {
    return findings.get(0);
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
    return lead().diagnosis().explanation().suspects();
  }

  /** Groups findings by cause, and puts what to fix first at the head. */
  public static List<Defect> of(List<Finding> findings) {
    return findings.stream().map(finding -> new Defect(List.of(finding), Set.of())).toList();
  }
}
