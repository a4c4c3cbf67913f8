package dev.placecheck.lang.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.lang.internal.tree.Definition;
import dev.placecheck.lang.internal.tree.Source;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.Test;

public class SpecFilesTest {
  private Path folder;

  @BeforeMethod
  public void createFolder() throws IOException {
    folder = Files.createTempDirectory(Path.of("target"), "specs");
  }

  @Test
  public void searchesFoldersInOrderAndInAnyLetterCase() throws IOException {
    Files.writeString(folder.resolve("c.spec"), "c");
    Files.writeString(Files.createDirectory(folder.resolve("b.spec")).resolve("inner.SPEC"), "b");
    Files.writeString(folder.resolve("a.Spec"), "\uFEFFé");
    Files.writeString(folder.resolve("notes.txt"), "x");
    assertThat(SpecFiles.read(folder)).extracting(Source::text).containsExactly("é", "b", "c");
  }

  @Test
  public void aFileSavedOnWindowsMeansTheSame() throws IOException {
    String text = "/**\n * Doc.\n * @version 2\n */\na ::= // note\n\u00A0 true\n";
    Path file = Files.writeString(folder.resolve("any.txt"), "\uFEFF" + text.replace("\n", "\r\n"));
    Definition definition =
        Fixtures.EMPTY.extendedWith(SpecFiles.read(file)).all().get(0).continuous();
    assertThat(List.of(definition.doc(), definition.version(), definition.body().span().text()))
        .isEqualTo(List.of("Doc.", 2, "true"));
  }

  @Test
  public void problemsNameTheFileAndTheCause() throws IOException {
    assertRefused(folder, "this folder has no spec file");
    assertRefused(folder.resolve("missing.spec"), "there is no such file or folder");
    assertRefused(
        Files.writeString(folder.resolve("latin.spec"), "é ::= true", StandardCharsets.ISO_8859_1),
        "this file is not UTF-8 text");
    assertRefused(
        Files.writeString(folder.resolve("wide.spec"), "a ::= true", StandardCharsets.UTF_16),
        "this file is not UTF-8 text");
    assertRefused(
        Files.write(folder.resolve("big.spec"), new byte[Limits.FILE_BYTES + 1]),
        "this is larger than the limit of 1 MiB");
  }

  private static void assertRefused(Path path, String message) {
    assertThatThrownBy(() -> SpecFiles.read(path))
        .isInstanceOf(SpecException.class)
        .hasMessageStartingWith(path + ":\nerror: " + message);
  }
}
