package dev.placecheck.manifest.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Support;
import dev.placecheck.specs.internal.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.testng.annotations.Test;

public class ManifestJsonTest {
  private static final Manifest MANIFEST =
      DialectChangesTest.manifest(
          "caf\u00e9(vs <: vms) ::= card(vs) < 3",
          Dialect.builder()
              .maxTick(9)
              .constraint("caf\u00e9", Support.of(Restriction.DISCRETE).limitedTo("vs /= {}")));
  private static final String TEXT = ManifestJson.write(MANIFEST);

  private static Manifest read(String text) throws IOException {
    return ManifestJson.read(
        Files.writeString(Files.createTempFile(Path.of("target"), "manifest", ".json"), text));
  }

  @Test
  public void readsWhatItWroteHoweverItWasSaved() throws IOException {
    assertThat(read(TEXT)).isEqualTo(MANIFEST);
    assertThat(read("\uFEFF" + TEXT.replace("\n", "\r\n\r\n").replace("discrete", "Discrete")))
        .isEqualTo(MANIFEST);
    assertThat(read(TEXT.replaceFirst("\\{", "{\"later\": [1],"))).isEqualTo(MANIFEST);
    Manifest catalogue = Manifests.of(Catalogue.oracle().specs());
    assertThat(read(ManifestJson.write(catalogue))).isEqualTo(catalogue);
  }

  private static String[][] mistakes() {
    return new String[][] {
      {"", "the file is empty"},
      {"{\"format\": 1, \"nodes\": []}", "not a manifest"},
      {TEXT.replace("\"format\": 2", "\"format\": 3"), "Use a newer placecheck"},
      {TEXT.substring(0, 200), "not valid JSON"},
      {TEXT + TEXT, "more text follows"},
      {TEXT.replace("\"hash\"", "\"hush\""), "hash is missing"},
      {TEXT.replace("\"version\": 1", "\"version\": null"), "version is missing"},
      {TEXT.replace("\"maxTick\"", "\"maxTock\""), "maxTick is missing"},
      {TEXT.replace("\"minActions\"", "\"least\""), "minActions is missing"},
      {TEXT.replace("\"allocating\"", "\"other\""), "allocating is missing"},
      {TEXT.replace("\"modes\"", "\"moods\""), "modes is missing"},
      {TEXT.replace("\"pinned\"", "null"), "scheduler.modes.0 is missing"},
      {TEXT.replace("\"pinned\"", "\"pined\""), "cannot be \"pined\""},
      {"[".repeat(100_000), "not valid JSON"},
      {" ".repeat(ManifestJson.MAX_BYTES + 1), "larger than 16 MiB"},
    };
  }

  @Test
  public void namesWhatIsWrongWithAFile() {
    for (String[] mistake : mistakes()) {
      assertThatThrownBy(() -> read(mistake[0]))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining(mistake[1]);
    }
  }
}
