package dev.placecheck.report.internal;

import static java.util.stream.Collectors.joining;

import dev.placecheck.campaign.internal.check.Cause;
import dev.placecheck.campaign.internal.diff.Replies;
import dev.placecheck.campaign.internal.explain.Breach;
import dev.placecheck.campaign.internal.explain.Explanation;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.campaign.internal.store.FlagsFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Explains cases and findings in plain text, for the terminal and for failed tests. */
public final class ExplanationText {
  private static final int MOST_ANSWER_LINES = 4;
  private static final int LONGEST_ANSWER_LINE = 300;

  private ExplanationText() {}

  /** Returns a finding's heading, its explanation, and the command that replays it. */
  public static String of(Finding finding, String replay) {
    return of(finding, replay, facts -> {});
  }

  /** Likewise, with more facts before the command. */
  static String of(Finding finding, String replay, Consumer<Table> more) {
    Diagnosis diagnosis = finding.diagnosis();
    boolean differs = diagnosis.explanation().replies() != null;
    Table facts = differs ? DiffText.facts(diagnosis) : facts(diagnosis.explanation());
    if (!differs && !diagnosis.example().events().isEmpty()) {
      facts.row("check:", diagnosis.check());
    } else if (!differs) {
      facts.row(
          "cause:", diagnosis.cause() + (diagnosis.cause() == Cause.UNKNOWN ? "" : " (probably)"));
    }
    add(facts, "means:", diagnosis.explanation().meanings());
    caveat(diagnosis).ifPresent(caveat -> facts.row("note:", caveat));
    more.accept(facts);
    facts.row("replay:", replay);
    return PlainText.line(
            kind(diagnosis) + " in " + diagnosis.restriction() + " " + diagnosis.constraint())
        + " ["
        + diagnosis.id()
        + ", "
        + cases(finding)
        + "]\n"
        + (differs ? DiffText.body(diagnosis, facts) : body(diagnosis.explanation(), facts));
  }

  static String cases(Finding finding) {
    return finding.count() == 0 ? "its saved case only" : PlainText.count(finding.count(), "case");
  }

  /** Returns a finding's label, which a difference does not show. */
  static String kind(Diagnosis diagnosis) {
    return diagnosis.explanation().replies() == null ? diagnosis.label().toString() : "difference";
  }

  /** Returns a finding's cause; experiments with no formula tell none. */
  static Cause cause(Diagnosis diagnosis) {
    Replies replies = diagnosis.explanation().replies();
    return replies == null || replies.hasFormula() ? diagnosis.cause() : Cause.UNKNOWN;
  }

  /** Returns the sentence, the timeline, the false part and the answer, indented. */
  public static String of(Explanation explanation) {
    return body(explanation, facts(explanation));
  }

  /** Returns the command that replays a saved case as a run did. */
  public static String replay(Setup setup, Path folder, String file) {
    return PlainText.command(
        replay(setup, FlagsFile.shorten(setup.flags(), folder), folder.resolve(file)));
  }

  static List<String> replay(Setup setup, List<String> flags, Path file) {
    String name = file.toString().matches("(?s)[-@].*") ? "./" + file : file.toString();
    return (setup.compares()
            ? Stream.of(List.of("placecheck", "diff"), flags, List.of("--replay", name))
            : Stream.of(List.of("placecheck", "replay", name), flags))
        .flatMap(List::stream)
        .toList();
  }

  /** Says what keeps a finding's case from being minimal, if anything does. */
  public static Optional<String> caveat(Diagnosis diagnosis) {
    return switch (diagnosis.standing()) {
      case MINIMAL -> Optional.empty();
      case UNFINISHED -> Optional.of("the shrinker's budget ran out, so a smaller case may exist");
      case ORDINARY ->
          Optional.of("findings/ has a smaller case with unusual values, such as a limit of 0");
      case UNSHRUNK -> Optional.of("not shrunk");
      case FLAKY ->
          Optional.of(
              !diagnosis.example().events().isEmpty()
                  ? "flaky: it does not fail each time, as when the scheduler breaks a tie at random"
                  : "flaky: the scheduler answered differently on a repeat, so the case is not shrunk");
    };
  }

  private static String body(Explanation explanation, Table facts) {
    return Stream.of(
            PlainText.line(explanation.sentence()) + "\n",
            TimelineText.of(explanation.timeline()),
            TimelineText.attributes(explanation.timeline()),
            facts.toString())
        .filter(part -> !part.isEmpty())
        .map(part -> part.indent(2))
        .collect(joining("\n"));
  }

  private static Table facts(Explanation explanation) {
    Table facts = new Table("ll");
    Breach breach = explanation.breach();
    List<String> unsaid =
        explanation.constraints().stream()
            .filter(constraint -> !explanation.sentence().contains(constraint))
            .toList();
    if (!unsaid.isEmpty() && unsaid.size() <= MOST_ANSWER_LINES) {
      add(facts, "under:", unsaid);
    }
    if (breach != null) {
      add(facts, "false:", List.of(breach.falsePart().replaceAll("\\s+", " ")));
      add(
          facts,
          "where:",
          breach.values().isEmpty() ? List.of() : List.of(String.join(", ", breach.values())));
    }
    add(facts, "answer:", brief(explanation.answer().lines()));
    add(facts, "", explanation.frames().stream().map(frame -> "at " + frame).toList());
    explanation.remarks().forEach(remark -> facts.row("note:", remark.text()));
    return facts;
  }

  static void add(Table facts, String name, List<String> lines) {
    for (int i = 0; i < lines.size(); i++) {
      facts.row(i == 0 ? name : "", lines.get(i));
    }
  }

  /** Keeps the start of what a scheduler said. */
  static List<String> brief(Stream<String> lines) {
    return lines
        .limit(MOST_ANSWER_LINES)
        .map(
            line ->
                line.length() > LONGEST_ANSWER_LINE
                    ? line.substring(0, LONGEST_ANSWER_LINE) + "..."
                    : line)
        .toList();
  }
}
