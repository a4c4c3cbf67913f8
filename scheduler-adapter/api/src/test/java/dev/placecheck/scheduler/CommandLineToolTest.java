package dev.placecheck.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.model.BadInputException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.testng.annotations.Test;

public class CommandLineToolTest {
  private static Answer run(String script, Duration limit) {
    try (CommandLineTool shell = new CommandLineTool(Path.of("/bin/sh"), Map.of("WORD", "hi"))) {
      return shell.run(
          Map.of("script", script),
          List.of("script"),
          CommandLineTool.OUTPUT,
          limit,
          Answer.Refused::new);
    }
  }

  @Test
  public void theOutputIsRead() {
    assertThat(run("printf %s $WORD", Duration.ofMinutes(1))).isEqualTo(new Answer.Refused("hi"));
  }

  @Test
  public void anExitCodeIsACrash() {
    assertThat(run("echo oh >&2; exit 7", Duration.ofMinutes(1)))
        .isEqualTo(new Answer.Crashed("exit code 7", "oh", List.of("sh")));
  }

  @Test
  public void aHangIsATimeOut() {
    assertThat(run("exec sleep 600", Duration.ofMillis(20))).isEqualTo(new Answer.TimedOut());
  }

  @Test
  public void aMissingInstallationIsBadInput() {
    assertThatThrownBy(
            () ->
                new SchedulerSettings(null, Map.of("prefix", "nowhere"))
                    .installed("mine", "bin/mine"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("nowhere has no bin/mine");
  }
}
