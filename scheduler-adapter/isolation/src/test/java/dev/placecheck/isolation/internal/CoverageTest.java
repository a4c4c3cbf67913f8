package dev.placecheck.isolation.internal;

import static dev.placecheck.isolation.internal.UnrulyAdapter.choice;
import static dev.placecheck.isolation.internal.UnrulyAdapter.question;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.testng.annotations.Test;

public class CoverageTest {
  @Test
  public void addsUpLinesAcrossAWorkersDeath() {
    CoveredScheduler scheduler = Schedulers.isolatedWithCoverage(choice());
    try (scheduler) {
      scheduler.ask(question("measured", 1L));
      assertThat(scheduler.coverage("echo").get(0).reached()).containsExactly(10, 11);
      scheduler.askAll(List.of(question("measured", 2L), question("exit", 1L)));
    }
    assertThat(scheduler.coverage("ECHO"))
        .containsExactly(
            new ClassCoverage(
                Measured.class.getName(),
                "Measured.java",
                List.of(10, 11, 13, 14),
                List.of(16, 21)));
    assertThat(scheduler.coverage("other")).isEmpty();
  }
}
