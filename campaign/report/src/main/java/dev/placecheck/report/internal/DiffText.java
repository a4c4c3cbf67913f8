package dev.placecheck.report.internal;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import dev.placecheck.campaign.internal.check.Cause;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.diff.Replies;
import dev.placecheck.campaign.internal.diff.Reply;
import dev.placecheck.campaign.internal.explain.Explanation;
import dev.placecheck.campaign.internal.explain.Timeline;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.model.Label;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Words for a comparison of schedulers. */
public final class DiffText {
  private static final int LONGEST_DETAIL = 300;

  /** What one side said, for the terminal and the template {@code finding}. */
  record SideAnswer(String side, String tone, String judgement, String text, List<String> frames) {}

  private DiffText() {}

  /** Adds what the sides did to the explanation of their case. */
  static Explanation explain(Explanation plan, Replies replies) {
    Reply last = replies.last();
    String deeds =
        last.stance() == Reply.Stance.TIMES_OUT
            ? last.side() + " " + deed(last, replies.mode())
            : contrast(replies);
    Timeline chart = plan.timeline();
    return replies.hasFormula()
        ? new Explanation(
            replies.mode() == Mode.SCENARIO
                ? plan.sentence() + " " + deeds + "."
                : plan.sentence().replaceFirst("\\.$", ", yet ") + deeds + ".",
            plan.constraints(),
            chart,
            plan.breach(),
            "",
            List.of(),
            plan.remarks(),
            replies)
        : new Explanation(
            "Under " + String.join(" and ", plan.constraints()) + ", " + deeds + ".",
            plan.constraints(),
            new Timeline(chart.lastTick(), chart.lanes(), List.of(), chart.attributes()),
            null,
            "",
            List.of(),
            List.of(),
            replies);
  }

  /**
   * Says who did what, the wrong sides first: "A refused the plan, while B and C accepted the
   * plan".
   */
  private static String contrast(Replies replies) {
    Map<String, String> sidesByDeed =
        replies.all().stream()
            .filter(Reply::answered)
            .sorted(Comparator.comparing(reply -> reply.judgement() != Reply.Judgement.WRONG))
            .collect(
                groupingBy(
                    reply -> deed(reply, replies.mode()),
                    LinkedHashMap::new,
                    mapping(Reply::side, joining(" and "))));
    return sidesByDeed.entrySet().stream()
        .map(deed -> deed.getValue() + " " + deed.getKey())
        .collect(joining(", while "));
  }

  private static String deed(Reply reply, Mode mode) {
    return switch (reply.stance()) {
      case ACCEPTS -> ModeWords.of(mode).accepted();
      case REFUSES -> ModeWords.of(mode).refused();
      case FAILS -> "failed the check '" + reply.exception() + "'";
      case INVALID_PLAN -> "returned an invalid plan";
      case CRASHES -> (reply.frames().isEmpty() ? "failed with " : "threw ") + reply.exception();
      case TIMES_OUT -> "did not answer in time";
      case UNSUPPORTED -> "does not support the case";
    };
  }

  /** Says what the sides make of a saved case. */
  public static String ofSaved(String origin, Outcome outcome, Diagnosis diagnosis) {
    if (outcome.label().isDefect()) {
      return PlainText.line(origin) + ": the sides differ\n" + body(diagnosis, facts(diagnosis));
    }
    String unanswered = unanswered(outcome);
    return PlainText.line(
            origin + (unanswered == null ? ": the sides agree" : ": not compared; " + unanswered))
        + "\n";
  }

  /** Returns why the sides could not be compared on a case, or null if they could. */
  static @Nullable String unanswered(Outcome outcome) {
    if (outcome.answer() instanceof Answer.Unsupported unsupported) {
      return (outcome.isOfTheSpec() ? "outside the shared dialect: " : "") + unsupported.reason();
    }
    return outcome.label() == Label.TIMEOUT && outcome.evidence() instanceof Replies replies
        ? replies.last().side() + " " + deed(replies.last(), replies.mode())
        : null;
  }

  static String body(Diagnosis difference, Table facts) {
    Table answers = new Table("lll");
    for (SideAnswer answer : answers(difference)) {
      answers.row(answer.side(), answer.judgement(), answer.text());
      answer.frames().forEach(frame -> answers.row("", "", "at " + frame));
    }
    return ExplanationText.of(difference.explanation()).stripTrailing()
        + "\n\n"
        + answers.toString().indent(2)
        + facts.toString().indent(2);
  }

  static Table facts(Diagnosis difference) {
    Table facts = new Table("ll");
    firstAt(difference).ifPresent(sides -> facts.row("first at:", sides));
    if (ExplanationText.cause(difference) != Cause.UNKNOWN) {
      facts.row("cause:", difference.cause() + " (probably)");
    }
    if (!replies(difference).hasFormula()) {
      facts.row("verdict:", "none, as there is no formula to say which side is right");
    }
    return facts;
  }

  /** Names the sides at which the answer changes, where there are more than two. */
  static Optional<String> firstAt(Diagnosis difference) {
    return Optional.ofNullable(difference.explanation().replies())
        .filter(replies -> replies.all().size() > 2)
        .map(
            replies ->
                replies.changes().stream()
                    .map(Reply::side)
                    .collect(joining("; it changes again at ")));
  }

  static Replies replies(Diagnosis difference) {
    return requireNonNull(difference.explanation().replies());
  }

  static List<SideAnswer> answers(Diagnosis difference) {
    Replies replies = difference.explanation().replies();
    return replies == null
        ? List.of()
        : replies.all().stream()
            .map(
                reply ->
                    new SideAnswer(
                        reply.side(),
                        reply.judgement() == Reply.Judgement.RIGHT ? "good" : "bad",
                        reply.judgement() == Reply.Judgement.UNKNOWN
                            ? ""
                            : reply.judgement().toString(),
                        answer(reply, replies.mode()),
                        reply.frames()))
            .toList();
  }

  private static String answer(Reply reply, Mode mode) {
    String deed = deed(reply, mode);
    String detail = reply.detail().lines().findFirst().orElse("");
    return deed.endsWith(detail)
        ? deed
        : deed
            + ": "
            + (detail.length() > LONGEST_DETAIL
                ? detail.substring(0, LONGEST_DETAIL) + "..."
                : detail);
  }
}
