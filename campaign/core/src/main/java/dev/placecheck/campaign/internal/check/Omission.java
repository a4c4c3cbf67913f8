package dev.placecheck.campaign.internal.check;

import java.util.List;

/**
 * Something that a run does not test.
 *
 * @param what a constraint, in one restriction if the other is tested; or the path of an attribute
 * @param names what the reason speaks of, if anything
 * @param grave whether the scheduler declares it and nothing of it is tested, although the run was
 *     to cover all
 */
public record Omission(String what, Reason reason, List<String> names, boolean grave) {
  /** Why it is not tested. */
  public enum Reason {
    /** By the named sides, or else by the scheduler. */
    UNSUPPORTED,
    /** It may be a slip for the named spec. */
    NO_SPEC,
    NO_SUCH_FORM,
    /** The run has only the named restriction. */
    RULED_OUT,
    NO_SHARED_RESTRICTION,
    /** Only the named sides choose their allocations. */
    UNLIKE_ALLOCATIONS,
    /** An attribute or a field that the scheduler does not have, for the named reason. */
    LACKING,
    /** A rule on attributes, in an exhaustive run. */
    TOO_MANY_CASES,
    /** Scenarios test placement rules, and the core rules on resources. */
    NOT_IN_SCENARIOS,
    /** A constraint or an attribute, in another mode, for the named reason. */
    PINNED_ONLY,
    /** A rule that the catalogue gained after a resumed run began. */
    NEWER
  }

  public static Omission of(String what, Reason reason, List<String> names) {
    return new Omission(what, reason, names, false);
  }

  public String constraint() {
    return what.substring(what.indexOf(' ') + 1);
  }
}
