package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Runs the example adapter for scenarios, as it is and with mistakes. */
public class LivingProgramIT {
  private static String run(int code, String command, String example, String right, String wrong)
      throws Exception {
    PackagedTool tool = new PackagedTool();
    String source = Files.readString(Path.of("../examples/process", example));
    assertThat(source).contains(right);
    Files.writeString(tool.folder.resolve("adapter.py"), source.replace(right, wrong));
    return tool.run(code, command + " --scheduler process --option command='python3 adapter.py'");
  }

  @Test
  public void theExampleConforms() throws Exception {
    assertThat(run(0, "conform", "living.py", "", ""))
        .contains("scenario mode", "The adapter conforms.")
        .doesNotContain("note");
  }

  @Test
  public void aCampaignFindsAMissedWakeUp() throws Exception {
    assertThat(
            run(
                1,
                "fuzz --mode scenario --seed 1 --tests 50",
                "living.py",
                "in list(self.queue):",
                "in [] if event['event'] == 'addNode' else list(self.queue):"))
        .contains("After 'addNode", "stuck");
  }

  @DataProvider
  Object[][] mistakes() {
    return new Object[][] {
      {"\"decided\"", "\"accepted\"", "Answer \"decided\""},
      {"return decisions", "return decisions * 2", "an impossible decision"},
      {"self.queue.append(event[\"vm\"])", "pass", "it places no VM"},
    };
  }

  @Test(dataProvider = "mistakes")
  public void aMistakeIsNamed(String right, String wrong, String message) throws Exception {
    assertThat(run(1, "conform", "living.py", right, wrong))
        .contains(message, "The adapter does not conform.");
  }

  @Test
  public void anAdapterWithoutTheModeSeesNothingOfIt() throws Exception {
    String read = "json.loads(line)";
    String strict = "sys.exit(1) if '\"step\"' in line or '\"events\"' in line else " + read;
    assertThat(run(0, "conform", "adapter.py", read, strict)).doesNotContain("scenario");
    assertThat(run(2, "fuzz --mode scenario", "adapter.py", read, strict)).contains("scenario");
  }
}
