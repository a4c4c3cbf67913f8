package dev.placecheck.isolation.internal;

import static dev.placecheck.isolation.internal.UnrulyAdapter.BRIEF;
import static dev.placecheck.isolation.internal.UnrulyAdapter.choice;
import static dev.placecheck.isolation.internal.UnrulyAdapter.pidOf;
import static dev.placecheck.isolation.internal.UnrulyAdapter.question;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Scheduler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.testng.annotations.Test;

public class SameJvmSchedulerTest {
  @Test
  public void survivesAHangAndErrors() {
    try (Scheduler scheduler = Schedulers.inThisJvm(choice())) {
      assertThat(pidOf(scheduler)).isEqualTo(ProcessHandle.current().pid());
      List<Answer> answers =
          scheduler.askAll(
              List.of(
                  question("echo", "a"),
                  question("loop", BRIEF),
                  question("overflow"),
                  question("echo", "b")));
      assertThat(answers)
          .containsExactly(
              new Answer.Refused("a"),
              new Answer.TimedOut(),
              answers.get(2),
              new Answer.Refused("b"));
      assertThat(((Answer.Crashed) answers.get(2)).type())
          .isEqualTo("java.lang.StackOverflowError");
    } finally {
      UnrulyAdapter.released = true;
    }
  }

  @Test
  public void isCancelledOnceClosed() throws IOException {
    String closedMark = Waiting.newMark() + ".closed";
    Scheduler scheduler = Schedulers.inThisJvm(choice("closed", closedMark));
    scheduler.close();
    assertThat(Path.of(closedMark)).exists();
    assertThatThrownBy(() -> scheduler.ask(question("pid")))
        .isInstanceOf(CancellationException.class);
  }
}
