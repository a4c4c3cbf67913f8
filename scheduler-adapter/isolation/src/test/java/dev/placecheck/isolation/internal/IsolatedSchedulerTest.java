package dev.placecheck.isolation.internal;

import static dev.placecheck.isolation.internal.UnrulyAdapter.BRIEF;
import static dev.placecheck.isolation.internal.UnrulyAdapter.choice;
import static dev.placecheck.isolation.internal.UnrulyAdapter.pidOf;
import static dev.placecheck.isolation.internal.UnrulyAdapter.question;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.testng.annotations.AfterClass;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class IsolatedSchedulerTest {
  private Scheduler scheduler;

  @BeforeClass
  public void open() {
    scheduler =
        new IsolatedScheduler(
            new FoundAdapter(new UnrulyAdapter(), ClassPaths.ofThisJvm()),
            choice(),
            List.of("-XX:MaxHeapSize=64m"));
  }

  @AfterClass
  public void close() {
    scheduler.close();
  }

  /** Asks in the middle of a batch, whose other questions must get their own answers. */
  private Answer amongOthers(Question question) {
    List<Answer> answers =
        scheduler.askAll(
            List.of(question("echo", "a"), question("echo", "b"), question, question("echo", "c")));
    assertThat(answers)
        .containsExactly(
            new Answer.Refused("a"),
            new Answer.Refused("b"),
            answers.get(2),
            new Answer.Refused("c"));
    return answers.get(2);
  }

  @DataProvider
  public Object[][] crashes() {
    return new Object[][] {
      {question("throw"), "java.lang.ArithmeticException"},
      {question("null"), "java.lang.NullPointerException"},
      {question("hoard"), "java.lang.OutOfMemoryError"},
      {question("exit", 0L), "process exit"},
      {question("signal", "KILL"), "process killed"},
    };
  }

  @Test(dataProvider = "crashes")
  public void aCrashCostsOneQuestion(Question question, String type) {
    assertThat(amongOthers(question))
        .isInstanceOfSatisfying(
            Answer.Crashed.class, crash -> assertThat(crash.type()).isEqualTo(type));
  }

  @Test
  public void anEndlessLoopCostsOneQuestion() {
    assertThat(amongOthers(question("loop", BRIEF))).isEqualTo(new Answer.TimedOut());
  }

  @Test
  public void theLimitIsForEachQuestionNotForTheBatch() {
    Question slow = question("sleep", Duration.ofMillis(300), 40L);
    assertThat(scheduler.askAll(Collections.nCopies(20, slow))).containsOnly(new Answer.Accepted());
  }

  @Test
  public void anOverflowIsKnownByItsCycle() {
    Answer.Crashed crash = (Answer.Crashed) amongOthers(question("overflow"));
    assertThat(crash.type()).isEqualTo("java.lang.StackOverflowError");
    assertThat(crash.frames()).hasSize(2);
    assertThat(crash.frames().get(0)).contains(".ping(");
  }

  @Test
  public void theStandardStreamsAreHarmless() {
    assertThat(amongOthers(question("flood"))).isEqualTo(new Answer.Accepted());
    assertThat(amongOthers(question("read"))).isEqualTo(new Answer.Refused("read -1"));
  }

  @Test
  public void aWorkerIgnoresCtrlC() {
    assertThat(amongOthers(question("signal", "INT"))).isEqualTo(new Answer.Accepted());
  }

  @Test
  public void anInterruptDoesNotReachTheNextQuestion() {
    assertThat(scheduler.askAll(List.of(question("interrupt"), question("sleep", 1L))))
        .containsOnly(new Answer.Accepted());
  }

  @Test
  public void aWorkerKilledWhileIdleCostsNoQuestion() {
    ProcessHandle worker = ProcessHandle.of(pidOf(scheduler)).orElseThrow();
    worker.destroyForcibly();
    worker.onExit().join();
    assertThat(pidOf(scheduler)).isNotEqualTo(worker.pid());
  }

  @Test
  public void passesOnTheDialectAndExports() {
    assertThat(scheduler.dialect().maxTick()).isEqualTo(3600);
    assertThat(scheduler.export(question("echo"), true, " é")).contains("echotrue é");
  }

  @Test
  public void closingCancelsABusyWorkerAndClosesAnIdleOne() throws Exception {
    Path mark = Waiting.newMark();
    String closedMark = mark + ".closed";
    Scheduler own = Schedulers.isolated(choice("closed", closedMark));
    CompletableFuture<Answer> stuck =
        CompletableFuture.supplyAsync(() -> own.ask(question("loop", mark.toString())));
    ProcessHandle busy = Waiting.forLoop(mark);
    long second = pidOf(own);
    assertThat(second).isNotEqualTo(busy.pid()).isEqualTo(pidOf(own));

    own.close();

    assertThatThrownBy(stuck::join).hasCauseInstanceOf(CancellationException.class);
    assertThatThrownBy(() -> own.ask(question("pid"))).isInstanceOf(CancellationException.class);
    assertThat(busy.isAlive()).isFalse();
    assertThat(ProcessHandle.of(second)).isEmpty();
    assertThat(Path.of(closedMark)).exists();
  }
}
