package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.testng.annotations.Test;

public class NovaTutorialIT {
  private static final String FUZZ =
      "fuzz minTier --scheduler nova --specs tier.spec --option mapping=mapping.yaml --option conf=nova.conf --option filters=. --seed 1";

  @Test
  public void itEndsInItsFindingsWhichItsFixCures() throws Exception {
    PackagedTool tool = Tutorial.withTheFilesOf("tutorial-nova.md", FUZZ);
    assertThat(tool.run(1, FUZZ))
        .contains(
            "minTier-placement-under-filtering-da1e4b24",
            "minTier-placement-over-filtering-2a3ee9a1",
            "tier(N1) is 2 and must be at least 10");
    Path filter = tool.folder.resolve("tier_filter.py");
    Files.writeString(
        filter, Files.readString(filter).replace("tier >= wanted", "int(tier) >= int(wanted)"));
    tool.run(0, FUZZ);
  }
}
