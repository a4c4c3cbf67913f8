package dev.placecheck.scheduler;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.placecheck.model.BadInputException;
import dev.placecheck.scheduler.internal.Lifetime;
import dev.placecheck.scheduler.internal.WorkFolder;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A scheduler that is a program which answers one question and exits. Each run has an empty folder
 * of its own, and is killed at its time limit. Thread-safe.
 */
public final class CommandLineTool implements AutoCloseable {
  /** The file that has a run's standard output. */
  public static final String OUTPUT = "output";

  private static final String LIBRARIES = "LD_LIBRARY_PATH";
  private static final String ERRORS = "errors";
  private static final Duration VERSION_LIMIT = Duration.ofSeconds(60);

  private final Path program;
  private final Map<String, String> environment;
  private final WorkFolder folder;
  private final Set<Process> running = ConcurrentHashMap.newKeySet();
  private final Queue<Path> emptyFolders = new ConcurrentLinkedQueue<>();
  private final Lifetime lifetime = new Lifetime(this::cleanUp);

  /**
   * Prepares to run a program, with those variables added to the environment. If it lies in an
   * unpacked {@code usr} folder, it gets the libraries there.
   */
  public CommandLineTool(Path program, Map<String, String> environment) {
    this.program = program;
    this.environment = new TreeMap<>(environment);
    String libraries = librariesAround(program);
    if (!libraries.isEmpty()) {
      this.environment.put(LIBRARIES, libraries);
    }
    try {
      folder = new WorkFolder("tool");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    lifetime.begin();
  }

  /**
   * Runs it with {@code --version}, and returns the first dotted number that it prints.
   *
   * @param wanted the version that the user asked for, or null
   * @throws BadInputException if it fails or has another version; this is then closed
   */
  public String version(@Nullable String wanted) {
    List<String> found = new ArrayList<>();
    Answer answer =
        run(
            Map.of(),
            List.of("--version"),
            OUTPUT,
            VERSION_LIMIT,
            text -> {
              Pattern.compile("\\d+(\\.\\d+)+")
                  .matcher(text)
                  .results()
                  .forEach(each -> found.add(each.group()));
              return new Answer.Accepted();
            });
    if (!found.isEmpty() && (wanted == null || wanted.equals(found.get(0)))) {
      return found.get(0);
    }
    close();
    throw new BadInputException(
        found.isEmpty()
            ? program
                + " does not tell its version"
                + (answer instanceof Answer.Crashed crash ? ": " + crash.message() : "")
                + "\nCheck that it runs here."
            : program
                + " is version "
                + found.get(0)
                + ", not "
                + wanted
                + "\nName that version's installation with --option prefix=FOLDER.");
  }

  /**
   * Runs it once. An exit code other than 0 is a crash.
   *
   * @param files the texts to put in its folder, by name
   * @param result the file of that folder that holds its answer, such as {@link #OUTPUT}
   * @param reader turns that file's text into the answer
   */
  public Answer run(
      Map<String, String> files,
      List<String> arguments,
      String result,
      Duration timeLimit,
      Function<String, Answer> reader) {
    lifetime.check();
    try {
      Path spare = emptyFolders.poll();
      Path own = spare != null ? spare : Files.createTempDirectory(folder.path(), "");
      try {
        for (Map.Entry<String, String> file : files.entrySet()) {
          Files.writeString(own.resolve(file.getKey()), file.getValue());
        }
        Process process = start(own, arguments);
        if (!endsWithin(process, timeLimit)) {
          return new Answer.TimedOut();
        }
        if (process.exitValue() != 0 || !Files.exists(own.resolve(result))) {
          return crash(process.exitValue(), text(own.resolve(ERRORS)));
        }
        return reader.apply(text(own.resolve(result)));
      } finally {
        if (empty(own.toFile())) {
          emptyFolders.add(own);
        }
      }
    } catch (IOException e) {
      lifetime.check();
      return Answer.Crashed.of(e);
    }
  }

  /**
   * Returns the start of a shell script that does what {@link #run} does, with the first such
   * program on the {@code PATH}, or else this one. It shows the output, and exits with 1 after a
   * crash.
   */
  public String script(String comment, Map<String, String> files, List<String> arguments) {
    String name = program.getFileName().toString();
    StringBuilder script = new StringBuilder("#!/bin/sh\n");
    comment.lines().forEach(line -> script.append("# ").append(line).append('\n'));
    script.append(
        "if ! command -v "
            + name
            + " >/dev/null; then\n  PATH=$PATH:"
            + quoted(program.resolveSibling(".").normalize())
            + "\n");
    environment.forEach(
        (variable, value) -> script.append("  export " + variable + "=" + quoted(value) + "\n"));
    script.append("fi\ncd \"$(mktemp -d)\" || exit 2\n");
    for (Map.Entry<String, String> file : new TreeMap<>(files).entrySet()) {
      String end = "END";
      while (file.getValue().contains(end)) {
        end += "_";
      }
      script.append(
          "cat >%s <<'%s'\n%s\n%s\n"
              .formatted(file.getKey(), end, file.getValue().stripTrailing(), end));
    }
    return script
        + name
        + " "
        + String.join(" ", arguments)
        + " >output\nstatus=$?\ncat output\n[ $status = 0 ] || exit 1\n";
  }

  private static String librariesAround(Path program) {
    return Stream.iterate(program, Objects::nonNull, Path::getParent)
        .filter(folder -> folder.endsWith("usr") && folder.getNameCount() > 1)
        .flatMap(
            usr -> Stream.of(usr.resolve("lib"), usr.resolve("lib64"), usr.resolveSibling("lib")))
        .map(Path::toFile)
        .flatMap(
            lib ->
                Stream.concat(
                    Stream.ofNullable(lib.listFiles((parent, name) -> name.contains("-linux-")))
                        .flatMap(Stream::of),
                    Stream.of(lib)))
        .filter(File::isDirectory)
        .map(File::toString)
        .reduce((one, next) -> one + ":" + next)
        .map(own -> System.getenv(LIBRARIES) == null ? own : own + ":" + System.getenv(LIBRARIES))
        .orElse("");
  }

  private static String quoted(Object text) {
    return "'" + text.toString().replace("'", "'\\''") + "'";
  }

  private Process start(Path own, List<String> arguments) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(
                Stream.concat(Stream.of(program.toString()), arguments.stream()).toList())
            .directory(own.toFile())
            .redirectInput(new File("/dev/null"))
            .redirectOutput(own.resolve(OUTPUT).toFile())
            .redirectError(own.resolve(ERRORS).toFile());
    builder.environment().putAll(environment);
    return builder.start();
  }

  private boolean endsWithin(Process process, Duration limit) {
    running.add(process);
    try {
      lifetime.check();
      return process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      throw Lifetime.interrupted();
    } finally {
      kill(process);
      running.remove(process);
    }
  }

  /** Conformance takes a crash with no frame for a fault of the adapter, so the program is one. */
  private Answer crash(int status, String errors) {
    lifetime.checkAfterSignal();
    String last = errors.strip();
    return new Answer.Crashed(
        "exit code " + status,
        last.substring(Math.max(0, last.length() - 1000)),
        List.of(program.getFileName().toString()));
  }

  private static String text(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }

  /**
   * Returns whether it could. A folder is used again, since making one costs a good part of a run.
   */
  private static boolean empty(File own) {
    return Stream.ofNullable(own.listFiles()).flatMap(Stream::of).allMatch(File::delete);
  }

  private static void kill(Process process) {
    if (process.isAlive()) {
      List<ProcessHandle> family = process.descendants().toList();
      process.destroyForcibly();
      family.forEach(ProcessHandle::destroyForcibly);
    }
  }

  private void cleanUp() {
    running.forEach(CommandLineTool::kill);
    folder.close();
  }

  /** Kills what still runs, and removes the folders. */
  @Override
  public void close() {
    lifetime.end();
  }
}
