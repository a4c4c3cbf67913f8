package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A page of the manual, followed as its reader would. */
final class Tutorial {
  private static final Pattern SAVED =
      Pattern.compile("(?s)Save this [^`]*`([^`]+)`.*?```\\w*\n(.*?)```");

  private Tutorial() {}

  /** Checks that the page gives that command, and saves each file that it says to save. */
  static PackagedTool withTheFilesOf(String page, String command) throws Exception {
    PackagedTool tool = new PackagedTool();
    String text = Files.readString(Path.of("../docs", page));
    assertThat(text).contains("placecheck " + command);
    Matcher saved = SAVED.matcher(text);
    while (saved.find()) {
      Files.writeString(tool.folder.resolve(saved.group(1)), saved.group(2));
    }
    return tool;
  }
}
