package dev.placecheck.isolation.internal;

import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Case;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.internal.Tether;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How to start a worker JVM.
 *
 * @param javaOptions added to the usual ones
 */
record WorkerCommand(List<Path> classpath, List<String> javaOptions) {
  static final String HEAP = "PLACECHECK_WORKER_HEAP";
  static final String JAVA_OPTIONS = "PLACECHECK_WORKER_JAVA_OPTS";
  static final boolean SHOWS_OUTPUT =
      Boolean.parseBoolean(System.getenv("PLACECHECK_WORKER_OUTPUT"));

  /** The launcher says so of a run that is too short for the optimising compiler. */
  static final boolean IS_BRIEF = Boolean.getBoolean("placecheck.brief");

  static final String REQUESTS = "/dev/fd/3";
  static final String REPLIES = "/dev/fd/4";
  private static final int KEPT_BYTES = 2000;

  /**
   * Moves our pipes off the standard streams, where the scheduler, its native code or its JVM could
   * read or write them, and leaves the terminal's Ctrl-C to the parent.
   */
  private static final String SCRIPT = "trap '' INT; exec \"$@\" 3<&0 4>&1 </dev/null >&2";

  private static final List<String> USUAL_OPTIONS =
      List.of(
          "-XX:-OmitStackTraceInFastThrow",
          "-XX:+ExitOnOutOfMemoryError",
          "-XX:+UseSerialGC",
          // With its default inlining, the JIT compiler takes a core for the whole of a short run.
          "-XX:FreqInlineSize=100",
          "-XX:InlineSmallCode=700",
          "-XX:MaxInlineLevel=6",
          // A worker that is killed or crashes leaves no file behind.
          "-XX:-UsePerfData",
          "-XX:+ErrorFileToStderr",
          "-XX:-CreateCoredumpOnCrash");

  WorkerCommand(List<Path> classpath) {
    this(classpath, List.of());
  }

  /** Returns what a worker needs besides its adapter and scheduler. */
  static List<Path> ownJars() {
    return Stream.of(WorkerMain.class, Scheduler.class, Case.class)
        .map(ClassPaths::locationOf)
        .toList();
  }

  Tether start(Path progressFile) throws IOException {
    List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", SCRIPT, "placecheck-worker"));
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    String path =
        classpath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    command.addAll(USUAL_OPTIONS);
    command.addAll(ClassArchives.optionsFor(path));
    if (IS_BRIEF) {
      command.addAll(List.of("-XX:TieredStopAtLevel=1", "-Xmn8m"));
    }
    command.add(heapOption(System.getenv().getOrDefault(HEAP, "")));
    command.addAll(javaOptions);
    Pattern.compile("\\s+")
        .splitAsStream(System.getenv().getOrDefault(JAVA_OPTIONS, ""))
        .filter(option -> !option.isEmpty())
        .forEach(command::add);
    command.add("-cp");
    command.add(path);
    command.add(WorkerMain.class.getName());
    command.add(progressFile.toString());
    return new Tether(new ProcessBuilder(command), Duration.ZERO, KEPT_BYTES, SHOWS_OUTPUT);
  }

  static String heapOption(String size) {
    if (!size.matches("([1-9]\\d*[mMgG])?")) {
      throw new BadInputException(HEAP + " is '" + size + "'\nGive a size such as 512m or 4g.");
    }
    return "-Xmx" + (size.isEmpty() ? "1g" : size);
  }
}
