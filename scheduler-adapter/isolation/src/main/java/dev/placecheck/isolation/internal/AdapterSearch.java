package dev.placecheck.isolation.internal;

import dev.placecheck.model.BadInputException;
import dev.placecheck.model.internal.spelling.Spelling;
import dev.placecheck.scheduler.SchedulerAdapter;
import dev.placecheck.scheduler.internal.mapping.Mapping;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Looks for an adapter among the installed schedulers, the user's classes and our own. */
final class AdapterSearch {
  private final SchedulerChoice choice;
  private final Installation installation = Installation.current();
  private final List<Path> userPath;
  private final SortedSet<String> seen = new TreeSet<>();
  private final Set<String> failures = new TreeSet<>();

  AdapterSearch(SchedulerChoice choice) {
    this.choice = choice;
    userPath = ClassPaths.ofUser(choice.classpath());
  }

  FoundAdapter find() {
    List<Path> folders = installation.folders();
    return folders.stream()
        .filter(folder -> folder.getFileName().toString().equals(choice.name()))
        .findFirst()
        .flatMap(folder -> inFolder(folder, choice.version()))
        .or(() -> among(List.of()))
        .or(() -> folders.stream().flatMap(folder -> inFolder(folder, null).stream()).findFirst())
        .orElseThrow(this::unknown);
  }

  private Optional<FoundAdapter> inFolder(Path folder, @Nullable String version) {
    return among(installation.jars(folder, version, userPath));
  }

  private Optional<FoundAdapter> among(List<Path> jars) {
    List<Path> classpath = ClassPaths.concat(userPath, jars);
    ClassLoader loader =
        ClassPaths.loader(classpath, Thread.currentThread().getContextClassLoader());
    return in(loader)
        .map(
            adapter ->
                new FoundAdapter(
                    adapter,
                    ClassPaths.concat(
                        classpath,
                        adapter.getClass().getClassLoader() == loader
                            ? ownJars(choice)
                            : ClassPaths.ofThisJvm())));
  }

  static List<Path> ownJars(SchedulerChoice choice) {
    return ClassPaths.concat(
        WorkerCommand.ownJars(),
        choice.options().containsKey(Mapping.OPTION) ? MappingJars.all() : List.of());
  }

  /** Goes past adapters that do not load, since they may serve another scheduler. */
  Optional<SchedulerAdapter> in(ClassLoader loader) {
    Iterator<SchedulerAdapter> adapters =
        ServiceLoader.load(SchedulerAdapter.class, loader).iterator();
    Set<String> met = new HashSet<>();
    while (true) {
      try {
        if (!adapters.hasNext()) {
          return Optional.empty();
        }
        SchedulerAdapter adapter = adapters.next();
        if (adapter.name().equalsIgnoreCase(choice.name())) {
          return Optional.of(adapter);
        }
        seen.add(adapter.name());
      } catch (ServiceConfigurationError | LinkageError e) {
        String failure = e.getCause() == null ? e.toString() : e + ": " + e.getCause();
        failures.add(failure);
        if (!met.add(failure)) {
          return Optional.empty(); // The iterator is stuck on an unreadable list of services.
        }
      }
    }
  }

  BadInputException unknown() {
    StringBuilder message = new StringBuilder("unknown scheduler '" + choice.name() + "'\n");
    Spelling.nearest(choice.name(), seen)
        .ifPresent(name -> message.append("Did you mean '").append(name).append("'? "));
    message.append(
        seen.isEmpty()
            ? "Put its adapter on the class path."
            : "The schedulers are: " + String.join(", ", seen) + ".");
    failures.forEach(failure -> message.append("\nAn adapter did not load: ").append(failure));
    return new BadInputException(message.toString());
  }
}
