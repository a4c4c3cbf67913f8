package dev.placecheck.report.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.model.Label;
import org.testng.annotations.Test;

public class TracingNarratorTest {
  @Test
  public void aSchedulerInThisJvmHasOnlyTheFramesOfItsCrashesAsSuspects() {
    assertThat(Runs.FAULTY.findings())
        .extracting(Finding::diagnosis)
        .allSatisfy(
            found ->
                assertThat(found.explanation().suspects().isEmpty())
                    .isEqualTo(found.label() != Label.CRASH))
        .flatExtracting(found -> found.explanation().suspects())
        .noneMatch(suspect -> suspect.className().startsWith("org.chocosolver"))
        .anyMatch(
            suspect ->
                suspect.className().endsWith(".CAmong")
                    && suspect.method().equals("restrictGroup")
                    && suspect.line() == 138);
  }
}
