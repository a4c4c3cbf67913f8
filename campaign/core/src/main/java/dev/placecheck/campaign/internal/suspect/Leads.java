package dev.placecheck.campaign.internal.suspect;

import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.suspect.Clue.Share;
import dev.placecheck.campaign.internal.suspect.Clue.Sign;
import dev.placecheck.model.Label;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.internal.Remarking;
import dev.placecheck.scheduler.internal.Tracer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a failure points to.
 *
 * @param best the weightiest clue to each of the likeliest places, best first
 * @param log the last lines that the scheduler logged
 */
public record Leads(List<Clue> best, List<String> log) {
  private static final int MOST = 10;

  /** Lines this close to a better one are the same lead. */
  private static final int NEAR = 2;

  private static final double THROWER_WEIGHT = 4;
  private static final String CHOCO = "org.chocosolver.";
  private static final String SOLVER = CHOCO + "solver.Solver.";
  private static final Pattern FRAME =
      Pattern.compile("(.+)\\.([^.]+)\\([^()]*?(?::(-?\\d{1,9}))?\\)");

  /** Studies a failure. Whatever goes wrong in that only leaves fewer leads. */
  public static Leads of(Examiner examiner, Outcome failure) {
    Remarking scheduler = Remarking.of(examiner.scheduler());
    Inquiry inquiry = new Inquiry(examiner, failure);
    if (failure.label() != Label.TIMEOUT && examiner.deadline().nanosLeft() > 0) {
      scheduler.lendTracer(
          tracer -> {
            try {
              inquiry.conduct(tracer);
            } catch (RuntimeException cutShort) {
              // The copy died, the time is up, or a spec has no verdict on a neighbour.
            }
          });
    }
    List<Clue> clues = new ArrayList<>(inquiry.clues);
    clues.addAll(
        inFrames(
            failure.framesThatMatter(),
            inquiry.tour.sites().stream().map(Tracer.Site::className).collect(Collectors.toSet())));
    if (failure.answer() instanceof Answer.Refused refused) {
      scheduler
          .partsBehind(refused.reason())
          .forEach(
              part -> clues.add(new Clue(part, "", 0, Sign.REFUSES, 1, Share.NONE, Share.NONE)));
    }
    return new Leads(ranked(clues), inquiry.tour.log());
  }

  /**
   * Passes over the frames of Choco, and of all libraries if the scheduler's own classes are known.
   */
  private static List<Clue> inFrames(List<String> frames, Set<String> own) {
    List<Clue> clues = new ArrayList<>();
    for (int depth = 0; depth < frames.size(); depth++) {
      Matcher frame = FRAME.matcher(frames.get(depth));
      if (frame.matches()
          && (own.isEmpty() ? !frame.group(1).startsWith(CHOCO) : own.contains(frame.group(1)))) {
        int line = frame.group(3) == null ? 0 : Math.max(0, Integer.parseInt(frame.group(3)));
        // What a solver throws as it searches says little of the line that started the search.
        boolean throwing =
            clues.isEmpty()
                && frames.subList(0, depth).stream().noneMatch(above -> above.startsWith(SOLVER));
        clues.add(
            new Clue(
                frame.group(1),
                frame.group(2).replaceFirst("^lambda\\$(.+)\\$\\d+$", "$1"),
                line,
                throwing ? Sign.THROWS : Sign.CALLS,
                throwing ? THROWER_WEIGHT : 1.0 / (1 + clues.size()),
                Share.NONE,
                Share.NONE));
      }
    }
    return clues;
  }

  /**
   * A line counts its best contrast and its best other clue. Of equals, the one that ran last goes
   * first.
   */
  private static List<Clue> ranked(List<Clue> clues) {
    Map<String, Line> lines = new LinkedHashMap<>();
    clues.forEach(
        clue -> lines.merge(clue.className() + ":" + clue.line(), Line.of(clue), Line::plus));
    List<Line> order = new ArrayList<>(lines.values());
    Collections.reverse(order);
    order.sort(Comparator.comparingDouble(Line::weight).reversed());
    List<Clue> best = new ArrayList<>();
    for (Line line : order) {
      Clue clue = line.shown();
      if (best.size() < MOST
          && best.stream()
              .noneMatch(
                  better ->
                      better.className().equals(clue.className())
                          && better.method().equals(clue.method())
                          && Math.abs(better.line() - clue.line()) <= NEAR)) {
        best.add(clue);
      }
    }
    return best;
  }

  private record Line(Clue shown, double contrast, double other) {
    static Line of(Clue clue) {
      return clue.sign() == Sign.RUNS
          ? new Line(clue, clue.weight(), 0)
          : new Line(clue, 0, clue.weight());
    }

    Line plus(Line next) {
      boolean better = next.other > other || (next.other == other && next.contrast > contrast);
      return new Line(
          better ? next.shown : shown,
          Math.max(contrast, next.contrast),
          Math.max(other, next.other));
    }

    double weight() {
      return contrast + other;
    }
  }
}
