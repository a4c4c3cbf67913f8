package dev.placecheck.lang.internal;

import static java.util.Objects.requireNonNull;

import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.lang.internal.tree.Span;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads spec files. */
public final class SpecFiles {

  private SpecFiles() {}

  /**
   * Returns a file, or all the {@code *.spec} files under a folder in the order of their paths.
   *
   * @throws SpecException if one cannot be read, or if there is none
   */
  public static List<Source> read(Path fileOrFolder) {
    List<Path> files =
        Files.isDirectory(fileOrFolder) ? search(fileOrFolder) : List.of(fileOrFolder);
    if (files.isEmpty()) {
      throw problem(
          fileOrFolder.toString(),
          "this folder has no spec file",
          "the name of a spec file ends with .spec");
    }
    return files.stream().map(SpecFiles::readFile).toList();
  }

  /** Returns a mistake that is about a whole file. */
  static SpecException problem(String file, String message, @Nullable String hint) {
    return new SpecException(new Span(new Source(file, ""), 0, 0), message, hint);
  }

  private static List<Path> search(Path folder) {
    try (Stream<Path> paths = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return paths
          .filter(path -> Names.key(path.toString()).endsWith(".spec") && !Files.isDirectory(path))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw unreadable(folder, e);
    } catch (UncheckedIOException e) {
      throw unreadable(folder, requireNonNull(e.getCause()));
    }
  }

  private static Source readFile(Path file) {
    try {
      if (Files.size(file) > Limits.FILE_BYTES) {
        throw Limits.tooLarge(file.toString());
      }
      if (!Files.isRegularFile(file)) {
        throw problem(file.toString(), "this is not a regular file", "save the specs in a file");
      }
      String text = Files.readString(file);
      return new Source(file.toString(), text.startsWith("\uFEFF") ? text.substring(1) : text);
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  private static SpecException unreadable(Path path, IOException cause) {
    String name = path.toString();
    if (cause instanceof NoSuchFileException) {
      return problem(
          name,
          "there is no such file or folder",
          "give the path of a .spec file or of a folder that has some");
    }
    if (cause instanceof CharacterCodingException) {
      return problem(name, "this file is not UTF-8 text", "save it with the encoding UTF-8");
    }
    if (cause instanceof AccessDeniedException) {
      return problem(name, "permission to read " + cause.getMessage() + " is denied", null);
    }
    return problem(name, "this cannot be read: " + cause, null);
  }
}
