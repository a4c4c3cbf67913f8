package dev.placecheck.isolation.internal;

import dev.placecheck.model.BadInputException;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.internal.Tracer;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/**
 * Keeps one tracing worker, apart from those whose answers count. It starts when it is first
 * wanted.
 */
final class TracerLender {
  /** With the value false, no scheduler is traced. */
  private static final String SWITCH = "PLACECHECK_TRACE";

  private final FoundAdapter found;
  private final SchedulerChoice choice;
  private final Object turn = new Object();
  private @Nullable WorkerPool pool;
  private boolean over = "false".equalsIgnoreCase(System.getenv(SWITCH));

  TracerLender(FoundAdapter found, SchedulerChoice choice) {
    this.found = found;
    this.choice = choice;
  }

  /** Does nothing if no such worker starts. */
  void lend(Description scheduler, Consumer<Tracer> study) {
    synchronized (turn) {
      try {
        WorkerPool workers = pool(scheduler);
        if (workers != null) {
          workers.run(
              worker -> {
                study.accept(new Remote(worker));
                return true;
              });
        }
      } catch (WorkerLost
          | BadInputException
          | IOException
          | UncheckedIOException
          | NoClassDefFoundError cannotTrace) {
        close();
      }
    }
  }

  private synchronized @Nullable WorkerPool pool(Description scheduler) throws IOException {
    if (pool == null && !over) {
      pool = new WorkerPool(command(scheduler), choice);
      pool.begin();
    }
    return over ? null : pool;
  }

  private WorkerCommand command(Description scheduler) throws IOException {
    return new WorkerCommand(
        ClassPaths.concat(
            AdapterSearch.ownJars(choice), List.of(ClassPaths.locationOf(ClassReader.class))),
        List.of(
            "-D"
                + TracingLoader.PATH
                + "="
                + found.classpath().stream()
                    .map(Path::toString)
                    .collect(Collectors.joining(File.pathSeparator)),
            "-D" + TracingLoader.PACKAGES + "=" + String.join(",", ownPackages(scheduler)),
            "-XX:TieredStopAtLevel=1",
            // One hash code for all objects, so that the order of a set does not depend on earlier
            // questions.
            "-XX:+UnlockExperimentalVMOptions",
            "-XX:hashCode=2"));
  }

  /**
   * The scheduler's own classes share the first two parts of their package with those that the
   * adapter names, or else with the adapter; or with one in a folder of the user's.
   */
  private Set<String> ownPackages(Description scheduler) throws IOException {
    List<String> classes = new ArrayList<>();
    scheduler.classes().values().forEach(classes::addAll);
    if (classes.isEmpty()) {
      classes.add(found.adapter().getClass().getName());
    }
    for (Path folder : choice.classpath().stream().filter(Files::isDirectory).toList()) {
      try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
        files
            .map(file -> folder.relativize(file).toString())
            .filter(file -> file.endsWith(".class"))
            .forEach(file -> classes.add(file.substring(0, file.lastIndexOf('.'))));
      }
    }
    return classes.stream()
        .map(name -> name.replace('.', '/').replaceFirst("^((?:[^/]+/){0,2}).*", "$1"))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  synchronized void close() {
    over = true;
    if (pool != null) {
      pool.close();
    }
  }

  private record Remote(Worker worker) implements Tracer {
    @Override
    public Tour tour(Question question) {
      return (Tour) worker.trace(new WorkerRequest.TakeTour(question), question);
    }

    @Override
    public Trace trace(Question question, int changed) {
      return (Trace) worker.trace(new WorkerRequest.TakeTrace(question, changed), question);
    }
  }
}
