package dev.placecheck.isolation.internal;

import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import java.util.Objects;

/** The binary form of an answer, for a reader that has the question. */
final class AnswerCodec {
  private enum Tag {
    SAME_PLAN,
    OTHER_PLAN,
    ACCEPTED,
    REFUSED,
    CRASHED,
    TIMED_OUT,
    UNSUPPORTED
  }

  private static final Tag[] TAGS = Tag.values();

  private AnswerCodec() {}

  static void write(WireOut out, Question question, Answer answer) {
    if (answer instanceof Answer.Planned planned) {
      boolean same = planned.plan().equals(question.problem().plan());
      out.constant(same ? Tag.SAME_PLAN : Tag.OTHER_PLAN);
      if (!same) {
        out.list(planned.plan(), QuestionCodec::writeAction);
      }
    } else if (answer instanceof Answer.Refused refused) {
      out.constant(Tag.REFUSED);
      out.string(refused.reason());
    } else if (answer instanceof Answer.Crashed crashed) {
      out.constant(Tag.CRASHED);
      out.string(crashed.type());
      out.string(crashed.message());
      out.trace(crashed.frames());
    } else if (answer instanceof Answer.Unsupported unsupported) {
      out.constant(Tag.UNSUPPORTED);
      out.string(unsupported.reason());
    } else {
      out.constant(answer instanceof Answer.Accepted ? Tag.ACCEPTED : Tag.TIMED_OUT);
    }
  }

  static Answer read(WireIn in, Question question) {
    return switch (in.constant(TAGS)) {
      case SAME_PLAN -> new Answer.Planned(question.problem().plan());
      case OTHER_PLAN -> new Answer.Planned(in.list(QuestionCodec::readAction));
      case ACCEPTED -> new Answer.Accepted();
      case REFUSED -> new Answer.Refused(readReason(in));
      case CRASHED -> new Answer.Crashed(in.string(), in.string(), in.trace());
      case TIMED_OUT -> new Answer.TimedOut();
      case UNSUPPORTED -> new Answer.Unsupported(readReason(in));
    };
  }

  /** Adapters pass on the messages of exceptions, which may be null. */
  private static String readReason(WireIn in) {
    return Objects.toString(in.stringOrNull(), "");
  }
}
