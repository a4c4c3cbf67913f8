package dev.placecheck.testng;

import dev.placecheck.campaign.internal.job.SpecChoice;
import dev.placecheck.lang.internal.SpecFiles;
import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.model.BadInputException;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.specs.internal.Catalogue;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A campaign's own specs and functions.
 *
 * @param choice those that a command line could name too, which leaves out the specs in jars
 */
record UserSpecs(SpecChoice choice, Oracle oracle) {
  static UserSpecs load(List<String> places, List<String> functions) {
    List<String> paths = new ArrayList<>();
    Set<Source> sources = new LinkedHashSet<>();
    for (String place : places) {
      try {
        URL url = find(place);
        if (url.getProtocol().equals("jar")) {
          sources.addAll(readFromJar((JarURLConnection) url.openConnection()));
        } else {
          Path path = Path.of(url.toURI());
          paths.add(path.toString());
          sources.addAll(SpecFiles.read(path));
        }
      } catch (IOException | URISyntaxException e) {
        throw new BadInputException(
            "cannot read the specs '" + place + "': " + e + "\nGive the path of a file.", e);
      }
    }
    SpecChoice choice = new SpecChoice(paths, List.copyOf(functions), List.of());
    return new UserSpecs(choice, Catalogue.oracle(choice.loadFunctions(), List.copyOf(sources)));
  }

  private static URL find(String place) throws IOException {
    Path path = Path.of(place).toAbsolutePath();
    if (Files.exists(path)) {
      return path.toUri().toURL();
    }
    URL resource =
        Thread.currentThread().getContextClassLoader().getResource(place.replaceFirst("^/", ""));
    if (resource == null) {
      throw new BadInputException(
          "the specs '"
              + place
              + "' are neither at "
              + path
              + " nor on the class path\nPut them under src/test/resources, and name them from there.");
    }
    return resource;
  }

  private static List<Source> readFromJar(JarURLConnection entry)
      throws IOException, URISyntaxException {
    try (FileSystem jar = FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()))) {
      return SpecFiles.read(jar.getPath(entry.getEntryName()));
    }
  }
}
