package dev.placecheck.campaign.internal.suspect;

import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.scheduler.Scheduler;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What an adapter says of where constraints are implemented.
 *
 * @param ofTheCase the classes of a case's own constraints
 * @param home how the names of all constraints' classes start; empty if there are none
 */
record NamedClasses(Set<String> ofTheCase, String home) {
  private static final double WEIGHT = 0.25;

  static NamedClasses of(Scheduler scheduler, Trial trial) {
    List<String> all =
        scheduler.dialect().constraints().keySet().stream()
            .flatMap(name -> scheduler.implementationClasses(name).stream())
            .toList();
    String home = all.isEmpty() ? "" : all.get(0);
    for (String name : all) {
      while (!name.startsWith(home)) {
        home = home.substring(0, home.lastIndexOf('.', home.length() - 2) + 1);
      }
    }
    return new NamedClasses(
        trial.uses().stream()
            .flatMap(use -> scheduler.implementationClasses(use.rule().name()).stream())
            .collect(Collectors.toSet()),
        home);
  }

  /**
   * Outside their package is mostly the data model, whose getters tell cases apart but decide
   * nothing.
   */
  double weightOf(String className) {
    return ofTheCase.contains(className) ? WEIGHT : className.startsWith(home) ? 0 : -WEIGHT;
  }
}
