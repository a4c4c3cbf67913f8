package dev.placecheck.campaign.internal.finding;

import dev.placecheck.campaign.internal.check.Cause;
import dev.placecheck.campaign.internal.explain.Breach;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Restriction;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Decides, from what a run stores, whether two findings have one cause. In doubt they have two. */
final class OneCause {
  /**
   * These change the cluster and leave the plan, so findings that share one differ only in their
   * actions.
   */
  private static final Set<Remedy> OF_THE_CLUSTER =
      Set.of(Remedy.NO_SLEEPERS, Remedy.NO_NODE_STAYS_OFF);

  private static final int SUSPECTS_COMPARED = 5;

  private OneCause() {}

  /** Returns whether something shows that they have one. */
  static boolean isShown(Finding one, Finding other) {
    Diagnosis a = one.diagnosis();
    Diagnosis b = other.diagnosis();
    if (a.label() != b.label()
        || !a.check().equals(b.check())
        || !isComparable(a)
        || !isComparable(b)) {
      return false;
    }
    if (!a.explanation().frames().isEmpty() || !b.explanation().frames().isEmpty()) {
      return crashAlike(a, b);
    }
    if (!Collections.disjoint(a.probes().kin(), b.probes().kin())) {
      return true;
    }
    return a.example().events().isEmpty()
        && same(a, b, OneCause::answer)
        && (areTwins(a, b)
            || differInActions(a, b)
            || needTheSameLists(a, b)
            || !Collections.disjoint(one.forms(), other.forms()));
  }

  /** Returns whether something shows that they have two, whatever links them through others. */
  static boolean isRefuted(Finding one, Finding other) {
    Diagnosis a = one.diagnosis();
    Diagnosis b = other.diagnosis();
    // One of two ids with one signature fails in spite of what cures the other.
    return same(a, b, each -> Diagnosis.signatureOf(each.id()))
        || (!places(a).isEmpty()
            && !places(b).isEmpty()
            && Collections.disjoint(places(a), places(b)));
  }

  private static boolean isComparable(Diagnosis diagnosis) {
    return diagnosis.explanation().replies() == null
        && diagnosis.standing() != Diagnosis.Standing.UNSHRUNK
        && (diagnosis.standing() != Diagnosis.Standing.FLAKY
            || !diagnosis.example().events().isEmpty());
  }

  private static List<String> places(Diagnosis diagnosis) {
    return diagnosis.explanation().suspects().stream()
        .limit(SUSPECTS_COMPARED)
        .map(suspect -> suspect.className() + "." + suspect.method())
        .toList();
  }

  /** One case fails under both restrictions. */
  private static boolean areTwins(Diagnosis a, Diagnosis b) {
    return a.restriction() != b.restriction()
        && same(a, b, Diagnosis::constraint)
        && same(
            a,
            b,
            each ->
                each.example()
                    .withConstraints(
                        each.example().constraints().stream()
                            .map(
                                use -> new Constraint(use.name(), Restriction.DISCRETE, use.args()))
                            .toList()));
  }

  /**
   * A scheduler's last check of its own plan throws from one line for many causes, so a stack alone
   * does not join two constraints.
   */
  private static boolean crashAlike(Diagnosis a, Diagnosis b) {
    if (areTwins(a, b)
        && same(a, b, each -> each.explanation().answer().split(":", 2)[0])
        && same(a, b, each -> throwingMethods(each).stream().findFirst())) {
      return true;
    }
    return same(a, b, OneCause::answer)
        && same(a, b, OneCause::throwingFrames)
        && (same(a, b, Diagnosis::constraint)
            || (a.cause() == b.cause() && a.cause() != Cause.UNKNOWN));
  }

  private static List<String> throwingMethods(Diagnosis crash) {
    return crash.explanation().frames().stream()
        .map(frame -> frame.replaceFirst("\\(.*", ""))
        .toList();
  }

  /** Returns the frames in the library that throws, and the two that call it. */
  private static List<String> throwingFrames(Diagnosis crash) {
    List<String> frames = crash.explanation().frames();
    long inside =
        frames.stream().takeWhile(frame -> library(frame).equals(library(frames.get(0)))).count();
    return frames.stream().limit(inside + 2).toList();
  }

  private static List<String> library(String frame) {
    return Arrays.stream(frame.split("\\.", -1)).limit(2).toList();
  }

  private static boolean differInActions(Diagnosis a, Diagnosis b) {
    return same(a, b, Diagnosis::constraint)
        && !a.constraint().equals(Blame.CORE)
        && same(a, b, OneCause::falsePart)
        && same(a, b, each -> each.cause() == Cause.INITIAL_VIOLATION)
        && a.cures().stream().filter(OF_THE_CLUSTER::contains).anyMatch(b.cures()::contains);
  }

  /** Shrinking has shown that each placement needs several items in those lists. */
  private static boolean needTheSameLists(Diagnosis a, Diagnosis b) {
    return a.restriction() == Restriction.PLACEMENT
        && same(a, b, Diagnosis::constraint)
        && same(a, b, OneCause::falsePart)
        && !PlacementForm.longLists(a.example()).isEmpty()
        && same(a, b, each -> PlacementForm.longLists(each.example()));
  }

  private static Optional<String> falsePart(Diagnosis diagnosis) {
    return Optional.ofNullable(diagnosis.explanation().breach()).map(Breach::falsePart);
  }

  /** Numbers in an answer are those of its case. */
  private static String answer(Diagnosis diagnosis) {
    return diagnosis.explanation().answer().replaceAll("\\d+", "0");
  }

  private static boolean same(Diagnosis a, Diagnosis b, Function<Diagnosis, Object> view) {
    return view.apply(a).equals(view.apply(b));
  }
}
