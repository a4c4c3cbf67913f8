package dev.placecheck.campaign.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Writes files so that a reader, a kill or a full disk never meets half of one. */
public final class AtomicFiles {
  private AtomicFiles() {}

  /** Replaces a file, or leaves it as it was and throws an {@link UncheckedIOException}. */
  public static void write(Path file, String text) {
    Path draft =
        file.toAbsolutePath()
            .resolveSibling(
                "." + file.getFileName() + "." + ProcessHandle.current().pid() + ".tmp");
    try {
      Files.createDirectories(draft.getParent());
      try {
        Files.write(
            draft,
            text.getBytes(UTF_8),
            StandardOpenOption.CREATE,
            StandardOpenOption.TRUNCATE_EXISTING,
            StandardOpenOption.DSYNC);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(
          "cannot write "
              + file
              + ": "
              + e.getMessage()
              + "\nCheck the disk's free space and the folder's permissions.",
          e);
    }
  }
}
