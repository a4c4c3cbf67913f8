package dev.placecheck.report.internal;

import dev.placecheck.campaign.internal.job.Setup;
import java.nio.file.Path;

/**
 * A command on a page, for the template {@code command}.
 *
 * @param text with the folder that the run wrote to
 * @param movable with a mark in its place, for the page to fill in wherever it lies
 */
record ShownCommand(String text, String movable) {
  private static final Path MARK = Path.of("%FOLDER%");

  static ShownCommand of(Setup setup, Path folder, String file) {
    return new ShownCommand(
        ExplanationText.replay(setup, folder, file), ExplanationText.replay(setup, MARK, file));
  }
}
