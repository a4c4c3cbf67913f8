package dev.placecheck.testng;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.model.Case;
import dev.placecheck.model.Restriction;
import dev.placecheck.scheduler.Question;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.testng.annotations.Test;

/** In a JVM with its default flags: no {@code -ea}, and a JIT that drops hot traces. */
public class HotCrashIT {
  private static final AtomicInteger BARE = new AtomicInteger();

  private static int first(int[] values) {
    return values[0];
  }

  private static void crashOnTwoVms(Question question) {
    int[] fine = {1};
    int sum = 0;
    for (int i = 0; i < 1000; i++) {
      sum += first(fine);
    }
    Case problem = question.problem();
    try {
      first(problem.vms().size() > 1 && !problem.constraints().isEmpty() ? null : new int[sum]);
    } catch (NullPointerException e) {
      BARE.addAndGet(e.getStackTrace().length == 0 ? 1 : 0);
      throw e;
    }
  }

  public static void main(String[] args) {
    Suites.Ran ran =
        Suites.run(
            c -> {
              c.scheduler(new Tampered(HotCrashIT::crashOnTwoVms)).limits().tests(20_000);
              c.fuzz().constraint("ban").restriction(Restriction.DISCRETE).seed(1);
            });
    assertThat(BARE).as("exceptions with no trace").hasPositiveValue();
    assertThat(ran.failure())
        .startsWith("placecheck found 1 defect.")
        .contains("HotCrashIT.first(");
  }

  @Test
  public void oneHotCrashIsOneFinding() throws IOException, InterruptedException {
    Path log = Suites.newFolder().resolve("log");
    Process jvm =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                HotCrashIT.class.getName())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertThat(jvm.waitFor(10, TimeUnit.MINUTES)).isTrue();
      assertThat(jvm.exitValue()).as(Files.readString(log)).isZero();
    } finally {
      jvm.destroyForcibly();
    }
  }
}
