package dev.placecheck.lsp.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.lang.internal.Diagnostic;
import dev.placecheck.specs.internal.Catalogue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.testng.annotations.Test;

public class WorkspaceTest {
  @Test
  public void aFolderWithTooManySpecsIsSaidToBeReadInPart() throws Exception {
    Path folder = Files.createTempDirectory(Path.of("target"), "specs").toAbsolutePath();
    Workspace workspace =
        new Workspace(Catalogue.oracle().specs(), List.of(), folder.resolve("copies"));
    for (int i = 0; i < 100; i++) {
      Files.writeString(
          folder.resolve(i + ".spec"), "rule" + i + "(v : vms) ::= card(hosts(v)) < 2");
    }
    String uri = folder.resolve("mine.spec").toUri().toString();
    workspace.update(uri, "mine(v : vms) ::= rule99(v)");
    assertThat(workspace.diagnostics(uri)).isEmpty();

    Files.writeString(folder.resolve("mine.spec"), "");
    assertThat(workspace.diagnostics(uri))
        .singleElement()
        .extracting(Diagnostic::message)
        .asString()
        .contains("first 100 spec files");
  }
}
