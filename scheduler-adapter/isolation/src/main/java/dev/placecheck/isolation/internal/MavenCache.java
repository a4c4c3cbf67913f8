package dev.placecheck.isolation.internal;

import dev.placecheck.model.BadInputException;
import dev.placecheck.scheduler.internal.CacheFolder;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Fetches an artifact and its dependencies with the user's own Maven, so that their mirrors and
 * credentials apply, and keeps the jars.
 */
record MavenCache(Path folder) {
  private static final String COPY =
      "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies";

  /** Leaves out ranges and LATEST, which a cache would freeze, and anything that XML would read. */
  private static final Pattern VERSION = Pattern.compile("\\d[\\w.+-]{0,99}");

  private static final String POM =
      """
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>dev.placecheck</groupId>
        <artifactId>scheduler-version</artifactId>
        <version>1</version>
        <dependencies>
          <dependency>
            <groupId>%s</groupId>
            <artifactId>%s</artifactId>
            <version>%s</version>
          </dependency>
        </dependencies>
      </project>
      """;

  static MavenCache of(Map<String, String> environment) {
    return new MavenCache(CacheFolder.of(environment));
  }

  /** Returns a folder with the jars of that version of {@code GROUP:ARTIFACT}. */
  Path resolve(String artifact, String version) {
    if (!VERSION.matcher(version).matches()) {
      throw new BadInputException(
          "'"
              + version
              + "' is not a version of "
              + artifact
              + "\nName one exactly, such as 1.9.2.");
    }
    Path kept = folder.resolve(artifact.replace(':', '.') + "-" + version);
    try {
      return Files.isDirectory(kept) ? kept : fetch(artifact, version, kept);
    } catch (IOException e) {
      throw new BadInputException(
          "cannot write to the cache '"
              + folder
              + "': "
              + e
              + "\nSet PLACECHECK_CACHE to a folder that you may write to.",
          e);
    }
  }

  private Path fetch(String artifact, String version, Path kept) throws IOException {
    Path work = Files.createTempDirectory(Files.createDirectories(folder), "fetch-");
    try {
      int colon = artifact.indexOf(':');
      Files.writeString(
          work.resolve("pom.xml"),
          POM.formatted(artifact.substring(0, colon), artifact.substring(colon + 1), version));
      runMaven(work, artifact + ":" + version);
      Path jars = work.resolve("jars");
      // A snapshot changes under its name, so it serves this run only.
      return version.endsWith("-SNAPSHOT") ? jars : publish(jars, kept);
    } finally {
      try (Stream<Path> files = Files.walk(work)) {
        files.forEach(file -> file.toFile().deleteOnExit());
      }
    }
  }

  /** Renames, so that the cache never shows half a version. */
  private static Path publish(Path jars, Path kept) throws IOException {
    try {
      return Files.move(jars, kept, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      if (Files.isDirectory(kept)) {
        return kept; // Another run was faster.
      }
      throw e;
    }
  }

  private static void runMaven(Path work, String wanted) {
    String advice =
        "\nCheck the version and your Maven settings, or give that build with --classpath.";
    try {
      Process maven =
          new ProcessBuilder(
                  "mvn",
                  "-B",
                  "-q",
                  COPY,
                  "-DincludeScope=runtime",
                  "-Dmdep.prependGroupId",
                  "-DoutputDirectory=jars")
              .directory(work.toFile())
              .redirectErrorStream(true)
              .start();
      String output = new String(maven.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      int status = maven.waitFor();
      if (Crashes.isSignal(status)) {
        throw Lifetime.cancelled();
      }
      if (status != 0) {
        String cause =
            output.lines().filter(line -> line.contains("ERROR")).findFirst().orElse(output);
        throw new BadInputException(
            "Maven could not fetch "
                + wanted
                + ": "
                + cause.replaceAll("\\e\\[\\d*m", "").strip()
                + advice);
      }
    } catch (IOException e) {
      throw new BadInputException(
          "fetching "
              + wanted
              + " needs Maven: "
              + e.getMessage()
              + "\nPut mvn on the PATH, or give that build with --classpath.",
          e);
    } catch (InterruptedException e) {
      throw Lifetime.interrupted();
    }
  }
}
