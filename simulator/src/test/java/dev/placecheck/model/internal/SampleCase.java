package dev.placecheck.model.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A case with every key and every action, laid out as the writer does. */
final class SampleCase {
  static final String TEXT = text("src/test/resources/cases/everything.json");

  private SampleCase() {}

  static StoredCase stored() {
    return CaseFiles.parse(TEXT, "c.json");
  }

  /** Returns the text with the first occurrence replaced. Both strings write ' for ". */
  static String edited(String from, String to) {
    String old = from.replace('\'', '"');
    int at = TEXT.indexOf(old);
    assertThat(at).as(old).isNotNegative();
    return TEXT.substring(0, at) + to.replace('\'', '"') + TEXT.substring(at + old.length());
  }

  static String text(String path) {
    try {
      return Files.readString(Path.of(path));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
