package dev.placecheck.campaign.internal.nightly;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.placecheck.campaign.internal.check.Digest;
import dev.placecheck.campaign.internal.finding.Diagnoser;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.campaign.internal.job.Provenance;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.campaign.internal.nightly.Comparison.Rated;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.campaign.internal.store.AtomicFiles;
import dev.placecheck.campaign.internal.store.FolderLock;
import dev.placecheck.campaign.internal.store.JsonFiles;
import dev.placecheck.campaign.internal.store.NightFolder;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.internal.CaseFiles;
import dev.placecheck.model.internal.CaseWriter;
import dev.placecheck.model.internal.StoredCase;
import dev.placecheck.model.internal.json.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one scheduler in one mode: a part of a folder that is meant for git. Only {@link
 * #record} and {@link #accept} write.
 */
public final class Baseline {
  private static final String FINDINGS = "findings.json";
  private static final String NIGHTS = "nights.json";
  private static final int NIGHTS_KEPT = 2_000;

  private final Path root;
  private final String name;
  private final Path folder;

  private Baseline(Path root, String name, Setup setup) {
    this.root = root;
    this.name = name;
    folder = root.resolve(name).resolve(setup.mode() + (setup.interrupt() ? "-interrupt" : ""));
  }

  /**
   * Opens a baseline. A folder that does not exist is an empty one.
   *
   * @param name what to call the scheduler, or null for {@link #nameOf} it
   */
  public static Baseline of(Path root, Setup setup, @Nullable String name) {
    if (Files.exists(root) && !Files.isDirectory(root)) {
      throw new BadInputException(
          "the baseline " + root + " is not a folder\nName a folder, which need not exist yet.");
    }
    Baseline baseline =
        new Baseline(root, name == null ? nameOf(setup) : NightFolder.checkName(name), setup);
    // A mistake in these files must show now, not after a night's work.
    baseline.findings().values().forEach(baseline::caseOf);
    baseline.nights();
    return baseline;
  }

  /**
   * Returns the scheduler's name, with a digest of its options if it has any. Its version and its
   * class path are left out: they are what changes from night to night.
   */
  public static String nameOf(Setup setup) {
    if (setup.compares()) {
      return "diff-"
          + Digest.of(
              setup.sides().stream()
                  .map(side -> side.choice(setup.choice()))
                  .map(side -> side.name() + side.options())
                  .toList()
                  .toString());
    }
    return setup.choice().name().replaceAll("[^\\w-]", "_")
        + (setup.options().isEmpty() ? "" : "-" + Digest.of(setup.options().toString()));
  }

  public Path root() {
    return root;
  }

  public String name() {
    return name;
  }

  /** Returns the part of the baseline that is this scheduler's, in this mode. */
  public Path folder() {
    return folder;
  }

  /** Its known findings would pass for fixed. */
  public static void requireUnfitted(RunResult run) {
    if (run.fittedSpecs().isPresent()) {
      throw new BadInputException(
          "a baseline cannot take a run in which "
              + run.fittedSpecs().orElseThrow()
              + " is fitted to the scheduler: its bugs would pass for fixed\nLeave the baseline out, or the fitted spec.");
    }
  }

  /** Puts the saved cases of a job's constraints to the scheduler. */
  public Corpus replay(Diagnoser diagnoser, Job job) {
    return new Corpus(this, diagnoser, job);
  }

  /**
   * Compares stored results.
   *
   * @param replays null if the run had no baseline; nothing can be fixed then
   */
  public Comparison compare(RunResult result, @Nullable Replays replays) {
    requireUnfitted(result);
    return new Comparison(
        this,
        result,
        replays == null
            ? new Replays(name, Replays.now(), List.of())
            : new Replays(name, replays.started(), replays.all()));
  }

  /**
   * Saves the new findings, still as new, marks the fixed and returned ones, and adds to the trend.
   */
  public void record(Comparison comparison) {
    update(comparison, true, Set.of(), UnaryOperator.identity());
  }

  /**
   * Records a run, and makes findings known.
   *
   * @param ids of the run's findings
   * @param reason null to keep what each has; likewise link
   */
  public void accept(
      Comparison comparison, Set<String> ids, @Nullable String reason, @Nullable String link) {
    update(
        comparison,
        false,
        ids,
        entry ->
            entry
                .with(Status.KNOWN)
                .explained(
                    requireNonNullElse(reason, entry.reason()),
                    requireNonNullElse(link, entry.link())));
  }

  private void update(
      Comparison earlier,
      boolean replaceNight,
      Set<String> accepted,
      UnaryOperator<SavedFinding> accept) {
    FolderLock lock = FolderLock.await(folder);
    try (lock) {
      // Another run may have written since.
      Comparison comparison = compare(earlier.result(), earlier.replays());
      Map<String, SavedFinding> findings = findings();
      comparison.fixed().forEach(entry -> findings.put(entry.id(), entry.with(Status.FIXED)));
      comparison
          .dropped()
          .forEach(
              replay ->
                  findings.computeIfPresent(
                      replay.id(),
                      (id, entry) ->
                          entry.status() == Status.FIXED ? entry : entry.with(Status.DROPPED)));
      for (Rated rated : comparison.findings()) {
        Diagnosis diagnosis = rated.finding().diagnosis();
        if (diagnosis.standing() == Diagnosis.Standing.UNSHRUNK) {
          continue;
        }
        SavedFinding entry =
            save(rated, comparison)
                .with(rated.status() == Status.GROWN ? Status.KNOWN : rated.status());
        Share share = Share.of(diagnosis, entry.campaigns(), comparison.result());
        // A share is kept until a larger one is accepted, or else a slow rise would never show.
        boolean isAccepted = accepted.contains(diagnosis.id());
        entry =
            isAccepted || (entry.status() == Status.KNOWN && entry.shareLike(share).isEmpty())
                ? entry.with(share)
                : entry;
        findings.put(entry.id(), isAccepted ? accept.apply(entry) : entry);
      }
      if (!Files.exists(folder.resolve(".gitignore"))) {
        AtomicFiles.write(folder.resolve(".gitignore"), ".lock\n.*.tmp\n");
      }
      JsonFiles.write(
          folder.resolve(FINDINGS),
          json -> {
            ArrayNode listed = json.putArray("findings");
            findings.values().forEach(entry -> entry.write(listed.addObject()));
          });
      List<Night> nights = new ArrayList<>(nights());
      if (replaceNight || nights.stream().noneMatch(comparison::isThisRun)) {
        nights.removeIf(comparison::isThisRun);
        nights.add(comparison.tonight());
        JsonFiles.write(
            folder.resolve(NIGHTS),
            json -> {
              ArrayNode listed = json.putArray("nights");
              nights.stream()
                  .skip(Math.max(0, nights.size() - NIGHTS_KEPT))
                  .forEach(night -> night.write(listed.addObject()));
            });
      }
    }
  }

  /** Keeps a saved case for as long as it fails, so that the files change only with the news. */
  private SavedFinding save(Rated rated, Comparison comparison) {
    Diagnosis diagnosis = rated.finding().diagnosis();
    List<String> campaigns = comparison.result().campaignsOf(diagnosis);
    SavedFinding before = rated.saved();
    if (before != null && !comparison.passes(before)) {
      return before.alsoFoundBy(campaigns, comparison.curesOf(before));
    }
    SavedFinding entry =
        SavedFinding.of(diagnosis, campaigns, comparison.replays().started())
            .explained(rated.reason(), rated.link());
    AtomicFiles.write(
        fileOf(entry),
        CaseWriter.pretty(
            new StoredCase(
                diagnosis.example(),
                null,
                entry.summary(),
                Provenance.of(comparison.result().job().setup()).run(),
                entry.id())));
    return entry;
  }

  /** Reads the findings, by id. */
  public Map<String, SavedFinding> findings() {
    Map<String, SavedFinding> findings = new TreeMap<>();
    for (Field item : items(FINDINGS, "findings")) {
      SavedFinding entry = SavedFinding.read(item);
      if (findings.put(entry.id(), entry) != null) {
        throw item.error(entry.id() + " is listed twice\nKeep one of them.");
      }
    }
    return findings;
  }

  List<Night> nights() {
    return items(NIGHTS, "nights").stream().map(Night::read).toList();
  }

  private List<Field> items(String file, String key) {
    return Files.exists(folder.resolve(file))
        ? JsonFiles.read(folder.resolve(file))
            .allowing(file, List.of("format", key))
            .required(key)
            .items()
        : List.of();
  }

  StoredCase caseOf(SavedFinding entry) {
    if (!Files.exists(fileOf(entry))) {
      throw new BadInputException(
          fileOf(entry)
              + " is missing\nRestore it, or remove its finding from "
              + folder.resolve(FINDINGS)
              + ".");
    }
    return CaseFiles.read(fileOf(entry)).get(0);
  }

  private Path fileOf(SavedFinding entry) {
    return folder.resolve("cases").resolve(entry.id() + ".json");
  }
}
