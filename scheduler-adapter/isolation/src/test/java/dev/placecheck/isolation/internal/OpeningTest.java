package dev.placecheck.isolation.internal;

import static dev.placecheck.isolation.internal.UnrulyAdapter.choice;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.model.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.testng.annotations.Test;

public class OpeningTest {
  private static void assertRefused(SchedulerChoice choice, String... parts) {
    assertThatThrownBy(() -> Schedulers.isolated(choice))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(parts);
  }

  @Test
  public void readsNameAndVersion() {
    assertThat(SchedulerChoice.parse("BtrPlace@1.9.2", List.of(), Map.of()))
        .hasToString("btrplace@1.9.2");
    assertThat(choice().version()).isNull();
    assertThatThrownBy(() -> SchedulerChoice.parse("btrplace@", List.of(), Map.of()))
        .hasMessageContaining("lacks its version");
  }

  @Test
  public void suggestsAKnownName() {
    assertRefused(
        SchedulerChoice.parse("unrully", List.of(), Map.of()),
        "unknown scheduler 'unrully'",
        "Did you mean",
        "are: unruly");
  }

  @Test
  public void refusesAMissingClassPathEntry() {
    assertRefused(
        SchedulerChoice.parse("unruly", List.of(Path.of("no.jar")), Map.of()), "'no.jar'");
  }

  @Test
  public void passesOnTheAdaptersOwnRefusal() {
    assertThatThrownBy(() -> Schedulers.isolated(choice("colour", "red")))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("unknown scheduler option 'colour'\n");
  }

  @Test
  public void saysWhyASchedulerDidNotStart() {
    assertRefused(choice("throw", "true"), "did not start", "org/example/Solver");
    assertRefused(choice("exit", "true"), "did not start", "status 7");
  }

  @Test
  public void refusesAHeapWithoutUnit() {
    assertThatThrownBy(() -> WorkerCommand.heapOption("512"))
        .hasMessageContaining("PLACECHECK_WORKER_HEAP is '512'");
  }
}
