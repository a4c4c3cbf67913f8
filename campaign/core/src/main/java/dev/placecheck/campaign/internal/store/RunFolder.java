package dev.placecheck.campaign.internal.store;

import dev.placecheck.campaign.internal.check.Digest;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.campaign.internal.job.Provenance;
import dev.placecheck.campaign.internal.run.RunListener;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.internal.CaseWriter;
import dev.placecheck.model.internal.StoredCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folder of one run, locked while it is open. Nothing in it is ever deleted. */
public final class RunFolder implements RunListener, AutoCloseable {
  public static final String STATE = "state.json";
  private static final DateTimeFormatter NAME =
      DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT);

  private final Path path;
  private final FolderLock lock;
  private final Map<String, Diagnosis> written = new HashMap<>();
  private Map<String, String> provenance = Map.of();

  private RunFolder(Path path) {
    this.path = path;
    lock = FolderLock.of(path);
  }

  /** Opens a new folder under that one, named after the time. */
  public static RunFolder under(Path parent) {
    return new RunFolder(newFolderUnder(parent));
  }

  /** Makes a folder that no other run gets. */
  public static Path newFolderUnder(Path parent) {
    String time = NAME.format(LocalDateTime.now(ZoneId.systemDefault()));
    for (int i = 1; ; i++) {
      Path path = parent.resolve(i == 1 ? time : time + "-" + i);
      try {
        Files.createDirectories(parent);
        return Files.createDirectory(path);
      } catch (IOException e) {
        if (!Files.exists(path)) {
          throw new BadInputException(
              "cannot make a folder for results under "
                  + parent
                  + ": "
                  + e
                  + "\nName one with --out.",
              e);
        }
      }
    }
  }

  /** Opens a folder for a new run, or throws a {@link BadInputException} if it holds results. */
  public static RunFolder unused(Path path) {
    RunFolder folder = new RunFolder(path);
    try {
      requireUnused(path);
      return folder;
    } catch (BadInputException e) {
      folder.close();
      throw e;
    }
  }

  static void requireUnused(Path path) {
    if (Stream.of(
            STATE,
            NightFolder.INDEX,
            "report.json",
            "report.html",
            "junit.xml",
            "findings",
            "timeouts")
        .anyMatch(name -> Files.exists(path.resolve(name)))) {
      throw new BadInputException(
          path
              + " holds the results of an earlier run\nAdd --resume to go on with it, or name another folder.");
    }
  }

  /**
   * Opens a folder to resume. A run that died before its first write left none, and starts anew.
   */
  public static RunFolder toResume(Path path) {
    return Files.exists(path.resolve(STATE)) ? new RunFolder(path) : unused(path);
  }

  /** Reads the results in a folder, or throws a {@link BadInputException}. */
  public static RunResult read(Path path) {
    return StateJson.read(path.resolve(STATE));
  }

  /** Returns where a diagnosis is saved, from the folder. */
  public static String fileOf(Diagnosis finding) {
    return (finding.standing() == Diagnosis.Standing.ORDINARY ? "witnesses/" : "findings/")
        + finding.id()
        + ".json";
  }

  /** Returns where a case that timed out is saved, from the folder. */
  public static String fileOfTimeout(Diagnosis timeout) {
    return "timeouts/"
        + timeout.id()
        + "-"
        + Digest.of(CaseWriter.line(timeout.example()))
        + ".json";
  }

  public Path path() {
    return path;
  }

  /** Returns what the folder's run had counted, or null if it holds none. */
  public @Nullable RunResult earlier() {
    return Files.exists(path.resolve(STATE)) ? read(path) : null;
  }

  @Override
  public synchronized void found(Diagnosis diagnosis) {
    saveCase(fileOf(diagnosis), diagnosis);
  }

  @Override
  public void checkpoint(RunResult result) {
    // An unshrunk failure gets its real id in a moment; until then the state alone has it.
    save(result, result.withoutUnshrunk().findings());
  }

  /** Saves the state and the cases. */
  public void save(RunResult result) {
    save(result, result.findings());
  }

  private synchronized void save(RunResult result, List<Finding> findings) {
    provenance = Provenance.of(result.job().setup()).run();
    AtomicFiles.write(path.resolve(STATE), StateJson.write(result));
    for (Finding finding : findings) {
      found(finding.diagnosis());
      saveCase(fileOf(finding.witness()), finding.witness());
    }
    result
        .campaigns()
        .forEach(
            campaign ->
                campaign.timeouts().forEach(timeout -> saveCase(fileOfTimeout(timeout), timeout)));
  }

  private void saveCase(String file, Diagnosis diagnosis) {
    if (!diagnosis.equals(written.get(file))) {
      AtomicFiles.write(
          path.resolve(file),
          CaseWriter.pretty(
              new StoredCase(
                  diagnosis.example(),
                  null,
                  diagnosis.explanation().sentence(),
                  provenance,
                  file)));
      written.put(file, diagnosis);
    }
  }

  @Override
  public void close() {
    lock.close();
  }

  /** Returns the ids of the findings whose cases are in a folder. */
  public static List<String> savedIn(Path path) {
    return Stream.ofNullable(path.resolve("findings").toFile().list())
        .flatMap(Arrays::stream)
        .filter(name -> name.endsWith(".json"))
        .map(name -> name.substring(0, name.length() - ".json".length()))
        .sorted()
        .toList();
  }
}
