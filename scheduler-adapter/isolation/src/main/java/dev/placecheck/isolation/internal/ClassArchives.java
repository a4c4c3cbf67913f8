package dev.placecheck.isolation.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Class-data archives, which let a worker start sooner. The launcher keeps one for each class path
 * of a sample campaign, in the folder that a system property names.
 */
final class ClassArchives {
  private static final String FOLDER = "placecheck.archives";
  private static final String RECORDING = "placecheck.archives.recording";

  private ClassArchives() {}

  /**
   * Returns the JVM's options to use the archive of a class path, or to list the classes for it.
   */
  static List<String> optionsFor(String classpath) throws IOException {
    String folder = System.getProperty(FOLDER);
    if (folder == null) {
      return List.of();
    }
    String name = Path.of(folder, Integer.toHexString(classpath.hashCode())).toString();
    if (Boolean.getBoolean(RECORDING)) {
      Files.writeString(Path.of(name + ".classpath"), classpath);
      return List.of("-XX:DumpLoadedClassList=" + name + ".list");
    }
    // Given an archive that is not there, a JVM would not use the JDK's own either.
    return Files.exists(Path.of(name + ".jsa"))
        ? List.of("-XX:SharedArchiveFile=" + name + ".jsa", "-Xlog:disable")
        : List.of();
  }
}
