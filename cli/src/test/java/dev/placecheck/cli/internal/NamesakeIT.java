package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import org.testng.annotations.Test;

/** A user's spec may be older than the catalogue's of its name. */
public class NamesakeIT {
  @Test
  public void itStopsNoRunThatDoesNotNameIt() throws Exception {
    PackagedTool tool = new PackagedTool();
    Files.writeString(
        tool.folder.resolve("mine.spec"),
        "network(vs <: vms, nb : int) ::= card(nodesOf(vs)) <= nb");
    assertThat(tool.run(1, "fuzz --tests 50 --seed 1 --specs mine.spec"))
        .containsPattern("Not tested, .*\\bnetwork\\b");
    assertThat(tool.run(2, "fuzz network --specs mine.spec"))
        .contains("your network has other parameters", "Give your spec another name");
  }
}
