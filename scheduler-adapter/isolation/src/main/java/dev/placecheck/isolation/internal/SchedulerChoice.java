package dev.placecheck.isolation.internal;

import dev.placecheck.model.BadInputException;
import dev.placecheck.scheduler.SchedulerSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The scheduler that a user asked for.
 *
 * @param name its adapter's name, in any letter case
 * @param version what follows the {@code @}, or null for the default
 * @param classpath the user's own jars and folders; {@code DIR/*} stands for the jars in DIR
 * @param options the adapter's own options
 */
public record SchedulerChoice(
    String name, @Nullable String version, List<Path> classpath, Map<String, String> options) {
  /** Copies the collections, and puts the name in lower case. */
  public SchedulerChoice {
    name = name.toLowerCase(Locale.ROOT);
    classpath = List.copyOf(classpath);
    options = Map.copyOf(options);
  }

  /**
   * Reads {@code NAME[@VERSION]}.
   *
   * @throws BadInputException if the name or the version is empty
   */
  public static SchedulerChoice parse(
      String nameAtVersion, List<Path> classpath, Map<String, String> options) {
    int at = nameAtVersion.indexOf('@');
    String name = (at < 0 ? nameAtVersion : nameAtVersion.substring(0, at)).strip();
    String version = at < 0 ? null : nameAtVersion.substring(at + 1).strip();
    if (name.isEmpty() || "".equals(version)) {
      throw new BadInputException(
          "scheduler '"
              + nameAtVersion
              + "' lacks its "
              + (name.isEmpty() ? "name" : "version")
              + "\nWrite NAME or NAME@VERSION, such as btrplace@1.9.3.");
    }
    return new SchedulerChoice(name, version, classpath, options);
  }

  SchedulerSettings settings() {
    return new SchedulerSettings(version, options);
  }

  /** Returns {@code NAME[@VERSION]}. */
  @Override
  public String toString() {
    return version == null ? name : name + "@" + version;
  }
}
