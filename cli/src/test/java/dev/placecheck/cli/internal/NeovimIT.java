package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.scheduler.internal.CacheFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.testng.annotations.Test;

/** Sets a real editor up with the manual's own lines. */
public class NeovimIT {
  @Test
  public void theEditorGetsHelpInAFileWithAMistake() throws Exception {
    PackagedTool tool = new PackagedTool();
    String page = Files.readString(Path.of("../docs/editors.md"));
    Files.writeString(
        tool.folder.resolve("init.lua"), page.split("```lua\n", -1)[1].split("```", -1)[0]);
    Files.writeString(
        tool.folder.resolve("mine.spec"),
        "typo(v : vms) ::= vmState(v) = runing\r\nsound(n : nodes) ::= spread(hosted(n))\r\n");
    Path neovim = CacheFolder.of(System.getenv()).resolve("neovim/bin/nvim");
    Shell editor =
        tool.shell(
            "HOME=$PWD PLACECHECK_CACHE=$PWD/cache '"
                + neovim
                + "' --headless -n -u init.lua -l \"$CLI/src/test/resources/neovim.lua\"");
    assertThat(editor.out())
        .as(editor.err())
        .containsSubsequence(
            "0:31 unknown name `runing`",
            "did you mean `running`",
            "hosted(a node) : a set of VMs",
            "sleeping image",
            "completes runningCapacity",
            "goes to spread(vs <: vms) ::=",
            "mended");
  }
}
