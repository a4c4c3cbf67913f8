package dev.placecheck.isolation.internal;

import java.nio.file.Path;
import java.util.List;

/**
 * The schedulers that come with the command line. Each has a folder, with its adapter's jars at the
 * top and the scheduler's own in {@code lib}.
 *
 * @param schedulers the folder of those folders; it need not exist
 */
record Installation(Path schedulers) {
  /** Returns the one that the property {@code placecheck.home} names, or that holds this class. */
  static Installation current() {
    String home = System.getProperty("placecheck.home");
    return new Installation(
        home != null
            ? Path.of(home, "schedulers")
            : ClassPaths.locationOf(Installation.class).resolve("../../schedulers").normalize());
  }

  List<Path> folders() {
    return ClassPaths.entriesOf(schedulers);
  }

  /** Returns the jars of a scheduler's folder. */
  static List<Path> jars(Path folder) {
    return ClassPaths.concat(ClassPaths.jarsIn(folder), ClassPaths.jarsIn(folder.resolve("lib")));
  }
}
