package dev.placecheck.scheduler.internal;

/**
 * Something that a maintainer must know to repeat an answer.
 *
 * @param text whole sentences, in plain text
 */
public record Remark(Kind kind, String text) {
  /** What a remark is about. */
  public enum Kind {
    /** The scheduler answers otherwise when the plan is pinned in another way. */
    DEPENDS_ON_PINNING,
    /** The answer needs something that the adapter added, and that the case does not show. */
    NEEDS_ADDED,
    /** What kept a VM waiting before the event that it missed. */
    WAITED_FOR
  }
}
