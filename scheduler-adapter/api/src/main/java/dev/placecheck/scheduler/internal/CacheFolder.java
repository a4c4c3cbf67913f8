package dev.placecheck.scheduler.internal;

import java.nio.file.Path;
import java.util.Map;

/** Where fetched schedulers are kept. */
public final class CacheFolder {
  private CacheFolder() {}

  public static Path of(Map<String, String> environment) {
    String own = environment.getOrDefault("PLACECHECK_CACHE", "");
    if (!own.isEmpty()) {
      return Path.of(own).toAbsolutePath();
    }
    String shared = environment.getOrDefault("XDG_CACHE_HOME", "");
    String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
    return (shared.isEmpty() ? Path.of(home, ".cache") : Path.of(shared))
        .resolve("placecheck")
        .toAbsolutePath();
  }
}
