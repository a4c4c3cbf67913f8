package dev.placecheck.campaign.internal.check;

import static java.util.stream.Collectors.joining;

import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.model.Label;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.scheduler.Answer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What became of one case.
 *
 * @param asked the case, and the oracle's verdict on its own plan
 * @param returned the case with the scheduler's plan and the verdict on that, where it had a choice
 * @param evidence from the check that gave the label
 */
public record Outcome(
    Sample asked, Label label, Answer answer, @Nullable Sample returned, Evidence evidence) {
  private static final int SITE_FRAMES = 3;
  private static final String CALLER = "dev.placecheck.isolation.internal.";
  private static final Pattern JDK_FRAME = Pattern.compile("(java|javax|jdk|sun)\\.");

  public Outcome(Sample asked, Label label, Answer answer, @Nullable Sample returned) {
    this(asked, label, answer, returned, Evidence.VERDICT);
  }

  /** Returns an answer that no check has judged yet. */
  static Outcome unjudged(Sample asked, Answer answer) {
    Label label =
        answer instanceof Answer.Crashed
            ? Label.CRASH
            : answer instanceof Answer.TimedOut
                ? Label.TIMEOUT
                : answer instanceof Answer.Unsupported ? Label.UNSUPPORTED : Label.SUCCESS;
    return new Outcome(asked, label, answer, null);
  }

  /** Returns whether the spec's verdict alone gave the label. */
  public boolean isOfTheSpec() {
    return evidence.equals(Evidence.VERDICT)
        || evidence instanceof RefusalCheck.Upheld
        || evidence instanceof RefusalCheck.ByDesign;
  }

  public Outcome with(Evidence other) {
    return new Outcome(asked, label, answer, returned, other);
  }

  public Trial trial() {
    return asked.trial();
  }

  /** Returns the plan that the label is about. */
  public Sample judged() {
    return returned != null ? returned : asked;
  }

  /**
   * Returns the frames of a crash from the first outside the JDK to the last inside the scheduler.
   */
  public List<String> framesThatMatter() {
    return answer instanceof Answer.Crashed crash
        ? crash.frames().stream()
            .takeWhile(frame -> !frame.startsWith(CALLER))
            .filter(frame -> !JDK_FRAME.matcher(frame).lookingAt())
            .toList()
        : List.of();
  }

  /** Returns what tells one crash, or one result of a check, from another. */
  public String site() {
    return isOfTheSpec() ? crashSite() : evidence.kind() + " " + crashSite();
  }

  /** Line numbers are left out, as they change with every version. */
  private String crashSite() {
    if (!(answer instanceof Answer.Crashed crash)) {
      return "";
    }
    Stream<String> methods =
        framesThatMatter().stream()
            .map(frame -> frame.contains("(") ? frame.substring(0, frame.indexOf('(')) : frame);
    // A stack overflow can strike in any frame of the recursion.
    Stream<String> site =
        crash.type().equals(StackOverflowError.class.getName())
            ? methods.sorted().limit(1)
            : crash.type().equals(OutOfMemoryError.class.getName())
                ? Stream.of()
                : methods.limit(SITE_FRAMES);
    return Stream.concat(Stream.of(crash.type()), site).collect(joining(" "));
  }

  /** Returns whether another case went wrong in the same way, as far as labels and crashes tell. */
  public boolean failsLike(Outcome other) {
    return label == other.label && site().equals(other.site());
  }
}
