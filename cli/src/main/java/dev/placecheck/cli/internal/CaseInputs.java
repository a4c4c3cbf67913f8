package dev.placecheck.cli.internal;

import static java.util.stream.Collectors.joining;

import dev.placecheck.btrplace.json.internal.BtrPlaceFile;
import dev.placecheck.btrplace.json.internal.Imported;
import dev.placecheck.campaign.internal.check.Conclusion;
import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.job.Provenance;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.campaign.internal.replay.InstanceSolver;
import dev.placecheck.cluster.internal.KubectlFile;
import dev.placecheck.fuzzer.internal.search.PlanSearch;
import dev.placecheck.model.Action;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Case;
import dev.placecheck.model.internal.CaseFiles;
import dev.placecheck.model.internal.CaseNotices;
import dev.placecheck.model.internal.NotChecked;
import dev.placecheck.model.internal.StoredCase;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.report.internal.PlainText;
import dev.placecheck.scheduler.Mode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads the cases that a command is given, BtrPlace's files included, all of them before any result
 * is printed.
 */
final class CaseInputs {
  /**
   * A stored case, bound to its specs.
   *
   * @param imported whether it comes from BtrPlace's files
   * @param unsolved for a BtrPlace instance without a plan; the case's plan then only leads
   *     straight to its goal
   */
  record Input(
      StoredCase stored, Trial trial, boolean imported, Imported.@Nullable Unsolved unsolved) {
    /**
     * Returns what an instance without a plan asks of that scheduler, or null for any other input.
     */
    InstanceSolver.@Nullable Instance instanceFor(Setup setup) {
      return unsolved == null
          ? null
          : new InstanceSolver.Instance(
              trial,
              unsolved.goal(),
              readsInstances(setup) ? unsolved.file() : null,
              unsolved.whole(),
              setup.options().getOrDefault("objective", unsolved.cost()));
    }

    /**
     * Returns the same cluster and constraints under another plan, which is then no longer a mere
     * goal.
     */
    Input withPlan(List<Action> plan, Oracle oracle) {
      Case value = stored.value().withPlan(plan);
      return new Input(
          new StoredCase(
              value,
              stored.expect(),
              stored.note(),
              NotChecked.addedTo(Map.of(), notChecked()),
              stored.origin()),
          oracle.bind(value, stored.origin()),
          imported,
          null);
    }

    List<NotChecked> notChecked() {
      return NotChecked.in(stored);
    }

    /** Returns the most that a clean result can come to: no pass, if a rule was left out. */
    Conclusion atBest() {
      return notChecked().isEmpty() ? Conclusion.NOTHING_FOUND : Conclusion.INCONCLUSIVE;
    }
  }

  private CaseInputs() {}

  /**
   * Gives a BtrPlace plan the constraints of its instance among the files, and tells {@code notes}
   * what is not modelled.
   */
  static List<Input> read(List<Path> files, Oracle oracle, Consumer<String> notes) {
    return read(files, oracle, new ClusterOptions(), notes);
  }

  static List<Input> read(
      List<Path> files, Oracle oracle, ClusterOptions clusters, Consumer<String> notes) {
    List<Optional<BtrPlaceFile>> foreign = files.stream().map(BtrPlaceFile::read).toList();
    Map<BtrPlaceFile, Imported> imports =
        BtrPlaceFile.combine(foreign.stream().flatMap(Optional::stream).toList());
    List<Input> inputs = new ArrayList<>();
    for (int i = 0; i < files.size(); i++) {
      if (foreign.get(i).isEmpty()) {
        (KubectlFile.isOne(files.get(i))
                ? clusters.cases(clusters.read(files.get(i), oracle, notes))
                : CaseFiles.read(files.get(i)))
            .forEach(
                stored ->
                    inputs.add(
                        new Input(
                            stored, oracle.bind(stored.value(), stored.origin()), false, null)));
      }
      foreign
          .get(i)
          .map(imports::get)
          .ifPresent(
              imported -> {
                imported
                    .omissions()
                    .forEach(line -> notes.accept(PlainText.line(imported.origin() + ": " + line)));
                inputs.add(of(imported, oracle));
              });
    }
    for (Input input : inputs) {
      List<Object> lines =
          new ArrayList<>(CaseNotices.of(input.stored(), input.trial().schedule().resources()));
      // Those of an import are among its omissions.
      lines.addAll(input.imported() ? List.of() : input.notChecked());
      lines.forEach(line -> notes.accept(PlainText.line(input.stored().origin() + ": " + line)));
    }
    return inputs;
  }

  static Input of(Imported imported, Oracle oracle) {
    return new Input(
        stored(imported),
        oracle.bind(imported.value(), imported.origin()),
        true,
        imported.unsolved());
  }

  static boolean readsInstances(Setup setup) {
    return setup.choice().name().equalsIgnoreCase(Setup.DEFAULT_SCHEDULER);
  }

  /** Has a scheduler solve an instance, and says if it could not be given the file itself. */
  static InstanceSolver.Solved solve(
      Examiner examiner, InstanceSolver.Instance instance, String origin, Consumer<String> notes) {
    if (examiner.givesThePlan()) {
      throw new BadInputException(
          origin
              + ": an instance alone has no plan for "
              + examiner.mode()
              + " mode\nGive its plan too, or drop --mode.");
    }
    InstanceSolver.Solved solved =
        new InstanceSolver(examiner, instance).solve(PlanSearch.THOROUGH);
    if (solved.unread() != null) {
      notes.accept(
          PlainText.line(
              origin
                  + ": the scheduler was given only what is modelled, since it does not take the file itself: "
                  + solved.unread()));
    }
    return solved;
  }

  static Input only(List<Input> inputs, List<Path> files) {
    if (inputs.size() != 1) {
      throw new BadInputException(
          files.stream().map(Path::toString).collect(joining(", "))
              + (files.size() == 1 ? " holds " : " hold ")
              + inputs.size()
              + " cases\nSave the one that you mean in a file of its own, or choose a cluster's pod with --pod.");
    }
    return inputs.get(0);
  }

  private static StoredCase stored(Imported imported) {
    Map<String, String> run =
        imported.goal() == null
            ? Map.of()
            : Provenance.of(Setup.of(Setup.DEFAULT_SCHEDULER, Map.of(), Mode.FREE)).run();
    String note = imported.omissions().isEmpty() ? null : String.join("\n", imported.omissions());
    return new StoredCase(
        imported.value(),
        null,
        note,
        NotChecked.addedTo(run, imported.notChecked()),
        imported.origin());
  }
}
