package dev.placecheck.isolation.internal;

import dev.placecheck.model.BadInputException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds class paths. */
public final class ClassPaths {
  private ClassPaths() {}

  /** Returns the jars directly in a folder, by name; none if there is no such folder. */
  static List<Path> jarsIn(Path folder) {
    return entriesOf(folder).stream().filter(Jars::isJar).toList();
  }

  public static List<Path> entriesOf(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Expands wildcards, and refuses a missing or damaged entry: Java would test another build. */
  public static List<Path> ofUser(List<Path> entries) {
    List<Path> expanded = new ArrayList<>();
    for (Path entry : entries) {
      Path absolute = entry.toAbsolutePath();
      List<Path> files =
          absolute.endsWith("*") ? jarsIn(absolute.resolveSibling("")) : List.of(absolute);
      if (files.isEmpty() || !Files.exists(files.get(0))) {
        throw new BadInputException(
            "nothing is at '"
                + entry
                + "', which is on the class path\n"
                + "Name a jar, a folder of classes, or DIR/* for the jars in DIR.");
      }
      expanded.addAll(files);
    }
    return Jars.checked(expanded);
  }

  static List<Path> ofThisJvm() {
    return inProperty("java.class.path");
  }

  static List<Path> inProperty(String name) {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getProperty(name, ""))
        .map(Path::of)
        .toList();
  }

  /** Returns the jar or folder that a class came from. */
  static Path locationOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  static List<Path> concat(List<Path> first, List<Path> second) {
    return Stream.concat(first.stream(), second.stream()).distinct().toList();
  }

  static boolean holds(List<Path> classpath, String className) {
    try (URLClassLoader loader = loader(classpath, null)) {
      return loader.findResource(className.replace('.', '/') + ".class") != null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static URLClassLoader loader(List<Path> classpath, @Nullable ClassLoader parent) {
    URL[] urls = new URL[classpath.size()];
    try {
      for (int i = 0; i < urls.length; i++) {
        urls[i] = classpath.get(i).toUri().toURL();
      }
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
    return new URLClassLoader(urls, parent);
  }
}
