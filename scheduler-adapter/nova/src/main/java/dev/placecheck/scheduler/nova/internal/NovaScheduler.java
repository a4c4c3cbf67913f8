package dev.placecheck.scheduler.nova.internal;

import static java.util.Objects.requireNonNull;

import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerSettings;
import dev.placecheck.scheduler.internal.ForwardingScheduler;
import dev.placecheck.scheduler.internal.WorkFolder;
import dev.placecheck.scheduler.process.internal.Launch;
import dev.placecheck.scheduler.process.internal.ProcessScheduler;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Runs the Python scripts from a temporary folder, which lasts as long as it does. */
final class NovaScheduler extends ForwardingScheduler {
  private static final String MAIN = "nova_serve.py";
  private static final List<String> SCRIPTS =
      List.of(
          MAIN,
          "nova_filters.py",
          "nova_cloud.py",
          "nova_constraints.py",
          "nova_targets.py",
          "nova_hardware.py",
          "nova_candidates.py",
          "nova_placement.py");

  /** The script's first line has no other place for them than its facts. */
  private static final String USERS_FILTERS = "usersFilters";

  private static final Pattern REFUSER =
      Pattern.compile("(\\w+) (?:does not pass the host|has no allocation candidate)");

  private final WorkFolder folder;
  private final NovaMapping mapping;

  private NovaScheduler(Scheduler program, WorkFolder folder, NovaMapping mapping) {
    super(program);
    this.folder = folder;
    this.mapping = mapping;
  }

  static Scheduler open(NovaOptions options, SchedulerSettings settings) {
    try {
      WorkFolder folder = new WorkFolder("nova");
      try {
        List<String> command =
            List.of(options.python(), unpack(folder.path()).toString(), options.asJson());
        return new NovaScheduler(
            new ProcessScheduler(Launch.of("Nova", command, settings)), folder, options.mapping());
      } catch (IOException | RuntimeException e) {
        folder.close();
        throw e;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the script to run. */
  private static Path unpack(Path folder) throws IOException {
    for (String script : SCRIPTS) {
      try (InputStream in = requireNonNull(NovaScheduler.class.getResourceAsStream(script))) {
        Files.copy(in, folder.resolve(script));
      }
    }
    return folder.resolve(MAIN);
  }

  @Override
  public Answer ask(Question question) {
    return scheduler.ask(mapping.applyTo(question));
  }

  @Override
  public List<Answer> askAll(List<Question> questions) {
    return scheduler.askAll(questions.stream().map(mapping::applyTo).toList());
  }

  @Override
  public Map<String, String> facts() {
    Map<String, String> facts = new TreeMap<>(scheduler.facts());
    facts.remove(USERS_FILTERS);
    return facts;
  }

  @Override
  public List<String> usersParts() {
    String names = scheduler.facts().get(USERS_FILTERS);
    return names == null ? List.of() : List.of(names.split(" ", -1));
  }

  @Override
  public List<String> partsBehind(String reason) {
    return REFUSER.matcher(reason).results().map(found -> found.group(1)).toList();
  }

  @Override
  public void close() {
    scheduler.close();
    folder.close();
  }
}
