package dev.placecheck.scheduler.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.placecheck.model.BadInputException;
import dev.placecheck.model.internal.spelling.Spelling;
import dev.placecheck.scheduler.SchedulerAdapter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Fetches a scheduler with the shell script that its adapter brings, {@code
 * dev/placecheck/fetch/NAME.sh}. The script gets the folder to fill and, if one was named, the
 * version. It exits with 2 for a mistake of the user. It may call the functions of {@code
 * debian.sh}.
 */
public final class Fetcher {
  private static final long CLEAN_UP_SECONDS = 30;

  private Fetcher() {}

  /**
   * Runs the script. Its standard error is ours.
   *
   * @param scheduler {@code NAME[@VERSION]}
   * @param out gets its standard output
   * @return its exit status
   */
  public static int fetch(String scheduler, Path cache, Writer out) {
    List<String> parts = List.of(scheduler.split("@", 2));
    String name = parts.get(0).toLowerCase(Locale.ROOT);
    URL script = scriptOf(name);
    if (script == null) {
      throw new BadInputException(
          "there is nothing to fetch for '" + scheduler + "'\n" + Spelling.advice(name, names()));
    }
    try (InputStream library = requireNonNull(Fetcher.class.getResourceAsStream("debian.sh"));
        InputStream in = script.openStream()) {
      // As an argument, the script leaves standard input alone and needs no file.
      String text =
          new String(library.readAllBytes(), UTF_8) + new String(in.readAllBytes(), UTF_8);
      List<String> command =
          new ArrayList<>(List.of("sh", "-c", text, name + ".sh", cache.resolve(name).toString()));
      command.addAll(parts.subList(1, parts.size()));
      return await(
          new ProcessBuilder(command)
              .inheritIO()
              .redirectOutput(ProcessBuilder.Redirect.PIPE)
              .start(),
          out);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot fetch " + name + ": " + e.getMessage(), e);
    }
  }

  private static int await(Process script, Writer out) throws IOException {
    Thread stopper = new Thread(() -> stop(script), "placecheck-fetch");
    Runtime.getRuntime().addShutdownHook(stopper);
    try {
      int status = script.waitFor();
      script.inputReader(UTF_8).transferTo(out); // One line, which the pipe holds until now.
      return status;
    } catch (InterruptedException e) {
      stop(script);
      Thread.currentThread().interrupt();
      throw new CancellationException("the fetch was stopped");
    }
  }

  /** A shell runs its traps, which clean up, only once the command that it waits for has ended. */
  private static void stop(Process script) {
    List<ProcessHandle> commands = script.descendants().toList();
    script.toHandle().destroy();
    commands.forEach(ProcessHandle::destroy);
    try {
      script.waitFor(CLEAN_UP_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static @Nullable URL scriptOf(String name) {
    return name.matches("[a-z0-9-]+")
        ? Fetcher.class.getResource("/dev/placecheck/fetch/" + name + ".sh")
        : null;
  }

  private static List<String> names() {
    return ServiceLoader.load(SchedulerAdapter.class).stream()
        .map(adapter -> adapter.get().name())
        .filter(name -> scriptOf(name) != null)
        .sorted()
        .toList();
  }
}
