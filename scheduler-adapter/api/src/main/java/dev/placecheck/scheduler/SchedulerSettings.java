package dev.placecheck.scheduler;

import dev.placecheck.model.BadInputException;
import dev.placecheck.scheduler.internal.CacheFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the user chose for a scheduler.
 *
 * @param version what follows the {@code @} in its name, or null for the default
 * @param options the adapter's own options; it must refuse those that it does not know
 */
public record SchedulerSettings(@Nullable String version, Map<String, String> options) {
  /** Copies the map. */
  public SchedulerSettings {
    options = Map.copyOf(options);
  }

  /**
   * Refuses any option but those named.
   *
   * @throws BadInputException for the first unknown one
   */
  public void allowOnly(String... known) {
    for (String name : new TreeSet<>(options.keySet())) {
      if (!List.of(known).contains(name)) {
        throw new BadInputException(
            "unknown scheduler option '"
                + name
                + "'\n"
                + (known.length == 0
                    ? "This scheduler has none."
                    : "This scheduler has: " + String.join(", ", known) + "."));
      }
    }
  }

  /**
   * Returns a yes-or-no option, which is off by default.
   *
   * @throws BadInputException if it is neither true nor false
   */
  public boolean flag(String name) {
    String value = options.getOrDefault(name, "false");
    if (!value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
      throw new BadInputException(
          "scheduler option '" + name + "' is '" + value + "'\nUse true or false.");
    }
    return Boolean.parseBoolean(value);
  }

  /**
   * Returns a file of the scheduler's installation: under the option {@code prefix}, or else in
   * what {@code placecheck fetch} unpacked.
   *
   * @param scheduler the adapter's name
   * @param places where the file may be inside the installation; the first that exists is taken
   * @throws BadInputException if none does
   */
  public Path installed(String scheduler, String... places) {
    String own = options.get("prefix");
    Path root =
        own != null
            ? Path.of(own).toAbsolutePath()
            : CacheFolder.of(System.getenv()).resolve(scheduler);
    return Stream.of(root, root.resolve("usr"))
        .flatMap(folder -> Stream.of(places).map(folder::resolve))
        .filter(Files::isRegularFile)
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    root
                        + " has no "
                        + String.join(" or ", places)
                        + "\n"
                        + (own != null
                            ? "Name the folder that "
                                + scheduler
                                + " is installed in, such as /usr."
                            : "Run 'placecheck fetch "
                                + scheduler
                                + "', or name your own installation with --option prefix=FOLDER.")));
  }
}
