package dev.placecheck.report.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.campaign.internal.store.StateJson;
import dev.placecheck.scheduler.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.testng.annotations.Test;

public class DiffReportsTest {
  private static final String HOSTILE = "<b>it's</b>\u001b";

  @Test
  public void namesStayTextInTheTerminalAndOnThePage() throws IOException {
    RunResult result =
        Variants.diff(
            Variants.CATALOGUE, Mode.PINNED, 1, 1, "btrplace", "btrplace", "lax,as=" + HOSTILE);
    Path folder = Files.createTempDirectory(Path.of("target"), "diff");
    assertThat(
            SummaryText.findings(result.job().setup(), result.findings(), folder)
                + SummaryText.of(result, folder))
        .containsPattern("first at: +<b>it's</b>.u001b")
        .contains(
            "right",
            "wrong",
            "--replay " + folder,
            "many can show one difference. A dot is 0",
            "The VM is active on no node of ns.")
        .doesNotContain("\u001b");

    Reports.write(new Results(result, null, folder));
    Document page = Jsoup.parse(folder.resolve("report.html"));
    assertThat(page.select("article")).isNotEmpty().hasSameSizeAs(result.findings());
    assertThat(page.select("article").first().select("dt").eachText())
        .contains("btrplace", "btrplace#2", "<b>it's</b>\\u001b", "first at");
    assertThat(page.select("dt b, .sentence b")).isEmpty();
  }

  @Test
  public void aComparisonIsStoredWhole() {
    RunResult result = Variants.diff(Variants.CATALOGUE, Mode.PINNED, 1, 1, "real", "lax");
    assertThat(StateJson.parse(StateJson.write(result).getBytes(UTF_8), "state")).isEqualTo(result);
  }
}
