package dev.placecheck.testng;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.campaign.internal.run.StopReason;
import dev.placecheck.model.Restriction;
import dev.placecheck.scheduler.Question;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.testng.annotations.Test;

public class MisbehaviourTest {
  private static void ban(TestCampaign c, long tests) {
    c.fuzz().constraint("ban").restriction(Restriction.DISCRETE).seed(1);
    c.limits().tests(tests);
  }

  @Test
  public void aHangFailsTheTestAndShowsTheCase() {
    Semaphore end = new Semaphore(0);
    AtomicInteger asked = new AtomicInteger();
    try {
      Suites.Ran ran =
          Suites.run(
              c -> {
                ban(c, 1000);
                c.expectDefect().limits().threads(1).caseTimeout(Duration.ofMillis(100));
                c.scheduler(
                    new Tampered(
                        question -> {
                          if (asked.incrementAndGet() > 30) {
                            end.acquireUninterruptibly();
                          }
                        }));
              });
      assertThat(ran.failure())
          .startsWith("the scheduler did not answer a case of ban in time")
          .contains("ban(VM")
          .doesNotContain("did not show");
      assertThat(Path.of(Suites.replayed(ran.failure()))).isRegularFile();
      assertThat(ran.result().campaigns().get(0).stop()).isEqualTo(StopReason.TIMEOUTS);
    } finally {
      end.release(Integer.MAX_VALUE);
    }
  }

  private static final class Quiet {
    static void check(Question question) {
      assert question == null : "quiet";
    }
  }

  private static final class Loud {
    static void check(Question question) {
      assert question == null : "loud";
    }
  }

  private static final class Later {}

  @Test
  public void theSchedulersAssertionsAreOffUnlessAskedFor() {
    Suites.run(c -> ban(c.scheduler(new Tampered(Quiet::check)), 3)).passed();
    assertThat(
            Suites.run(c -> ban(c.scheduler(new Tampered(Loud::check)).enableAssertions(), 1))
                .failure())
        .contains("AssertionError: loud");
    Suites.run(c -> ban(c, 1)).passed();
    assertThat(Later.class.desiredAssertionStatus()).as("after a campaign").isTrue();
  }

  @Test
  public void anIsolatedBtrPlaceHasAssertionsOfItsOwn() {
    assertThat(Suites.run(c -> ban(c.isolate().enableAssertions(), 3)).passed().result().facts())
        .containsEntry("assertions", "true");
  }

  @Test
  public void aCrashThatLosesItsTraceStaysOneFinding() {
    AtomicInteger thrown = new AtomicInteger();
    Tampered crashing =
        new Tampered(
            question -> {
              if (question.problem().vms().size() > 1
                  && !question.problem().constraints().isEmpty()) {
                RuntimeException crash = new ArithmeticException();
                if (thrown.incrementAndGet() > 2) {
                  crash.setStackTrace(new StackTraceElement[0]);
                }
                throw crash;
              }
            });
    for (int campaign = 0; campaign < 2; campaign++) {
      Suites.Ran ran = Suites.run(c -> ban(c.scheduler(crashing), 40));
      assertThat(ran.failure())
          .startsWith("placecheck found 1 defect.")
          .contains("MisbehaviourTest.java", TraceRestorer.FLAG);
      assertThat(ran.result().findings().get(0).count()).isGreaterThan(10);
    }
  }
}
