package dev.placecheck.scheduler.process.internal;

import dev.placecheck.scheduler.Answer;
import java.util.List;

/** A program failed to give the line that it owed. It is of no further use. */
final class ProgramFault extends Exception {
  private static final long serialVersionUID = 1;

  enum Kind {
    EXIT,
    GARBAGE,
    SILENCE
  }

  private final Kind kind;

  ProgramFault(Kind kind, String message) {
    super(message);
    this.kind = kind;
  }

  Kind kind() {
    return kind;
  }

  String detail() {
    return String.valueOf(getMessage());
  }

  Answer asAnswer() {
    return switch (kind) {
      case EXIT -> new Answer.Crashed("process exit", detail(), List.of());
      case GARBAGE -> new Answer.Crashed("protocol error", detail(), List.of());
      case SILENCE -> new Answer.TimedOut();
    };
  }
}
