package dev.placecheck.btrplace.json.internal;

import static dev.placecheck.btrplace.json.internal.BtrPlaceJson.kindOf;

import dev.placecheck.model.Action;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Vm;
import dev.placecheck.model.internal.CaseProblem;
import dev.placecheck.model.internal.CaseValidator;
import dev.placecheck.model.internal.json.Field;
import dev.placecheck.scheduler.Goal;
import dev.placecheck.scheduler.internal.OwnFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An instance, which has constraints and no actions, or a plan, which has actions and no
 * constraints.
 */
public final class BtrPlaceFile {
  private static final Map<String, String> COSTS =
      Map.of("minimizemttr", "minMTTR", "minimizemigrations", "minMigrations");

  private final Field root;
  private final Inventory.Mapping mapping;

  private BtrPlaceFile(Field root) {
    this.root = root;
    // A misspelt key is a better message than the mistakes that follow from it.
    checkKeys(new Omissions());
    mapping = Inventory.mappingOf(model());
  }

  /**
   * Returns nothing if the file is not BtrPlace's, and throws a {@link BadInputException} if it is
   * but is malformed.
   */
  public static Optional<BtrPlaceFile> read(Path file) {
    return JsonFile.read(file)
        .map(
            root -> {
              if (!root.has("model") && !root.has("origin")) {
                throw root.error(
                    "neither a BtrPlace instance nor a plan\nAn instance has a \"model\", and a plan an \"origin\". If it is a gzipped case, unzip it.");
              }
              return new BtrPlaceFile(root);
            });
  }

  /** Reads the text of an instance, or throws a {@link BadInputException}. */
  public static Imported instance(String text, Path origin) {
    BtrPlaceFile file = new BtrPlaceFile(JsonFile.parse(text, origin));
    return file.asCase(file);
  }

  /**
   * Gives each plan the constraints of the nearest instance that starts from the same mapping, an
   * earlier one first.
   *
   * @return a case for each plan, and for each instance that got no plan
   */
  public static Map<BtrPlaceFile, Imported> combine(List<BtrPlaceFile> files) {
    Map<BtrPlaceFile, Imported> cases = new HashMap<>();
    List<BtrPlaceFile> alone = new ArrayList<>(files);
    for (int i = 0; i < files.size(); i++) {
      BtrPlaceFile plan = files.get(i);
      BtrPlaceFile instance = plan.isPlan() ? instanceFor(files, i) : null;
      if (instance != null) {
        cases.put(plan, plan.asCase(instance));
        alone.removeAll(List.of(plan, instance));
      }
    }
    Optional<BtrPlaceFile> spare = alone.stream().filter(file -> !file.isPlan()).findFirst();
    for (BtrPlaceFile file : alone) {
      if (file.isPlan() && spare.isPresent()) {
        throw file.root.error(
            "the plan does not start from the mapping of "
                + spare.get().root.file()
                + "\nGive the instance that the plan was computed for, or give each file on its own.");
      }
      cases.put(file, file.asCase(file.isPlan() ? null : file));
    }
    return cases;
  }

  private static @Nullable BtrPlaceFile instanceFor(List<BtrPlaceFile> files, int plan) {
    return IntStream.concat(
            IntStream.range(0, plan).map(i -> plan - 1 - i),
            IntStream.range(plan + 1, files.size()))
        .mapToObj(files::get)
        .filter(file -> !file.isPlan() && file.mapping.equals(files.get(plan).mapping))
        .findFirst()
        .orElse(null);
  }

  private boolean isPlan() {
    return root.has("origin");
  }

  private void checkKeys(Omissions omissions) {
    if (isPlan()) {
      new Keys(omissions).ofPlan(root);
    } else {
      new Keys(omissions).ofInstance(root);
    }
  }

  private Field model() {
    return root.required(isPlan() ? "origin" : "model");
  }

  /**
   * The instance's model wins: it is what the user asked about, and the solver may have changed its
   * copy.
   */
  private Imported asCase(@Nullable BtrPlaceFile instance) {
    Omissions omissions = new Omissions();
    checkKeys(omissions);
    if (instance != null && isPlan()) {
      instance.checkKeys(omissions);
    }
    Doubts doubts = new Doubts();
    Inventory inventory = new Inventory(instance == null ? model() : instance.model(), omissions);
    ActionReader actions = new ActionReader(inventory, omissions, doubts);
    List<Action> plan = isPlan() ? actions.read(root.required("actions").items()) : List.of();
    List<Constraint> constraints =
        instance == null ? List.of() : instance.constraints(inventory, doubts, omissions);
    if (instance == null) {
      omissions.add(
          "a plan holds no constraints, so only the core rules are checked",
          "give its instance too");
    }
    Case value =
        new Case(
            inventory.nodes(),
            inventory.vms(),
            plan,
            Stream.concat(
                    constraints.stream(),
                    inventory
                        .relocations()
                        .rules(inventory.vms().stream().map(Vm::id).toList())
                        .stream())
                .toList(),
            inventory.relocations().ofCluster());
    Optional<CaseProblem> problem = CaseValidator.problem(value);
    if (problem.isPresent()) {
      throw root.error("read as a case, " + problem.get());
    }
    Goal goal = isPlan() ? null : GoalReader.read(inventory, constraints);
    return new Imported(
        goal == null ? value : value.withPlan(GoalReader.straightTo(goal, value)),
        root.file(),
        goal == null ? null : unsolved(goal, inventory, omissions),
        omissions.lines(),
        omissions.notChecked());
  }

  private Imported.Unsolved unsolved(Goal goal, Inventory inventory, Omissions omissions) {
    OwnFile file =
        new OwnFile(
            BtrPlaceJson.tree(root).toString(),
            inventory.mapping().vms().keySet().stream()
                .collect(Collectors.toMap(inventory::vmId, number -> number)),
            inventory.mapping().nodes().keySet().stream()
                .collect(Collectors.toMap(inventory::nodeId, number -> number)));
    // A search for a plan chooses no bandwidths, so a network counts as one more thing that it
    // leaves out.
    boolean plain =
        BtrPlaceJson.itemsOf(model(), "views").stream()
            .allMatch(view -> Set.of("shareableresource", "ns").contains(kindOf(view)));
    return new Imported.Unsolved(goal, file, plain && omissions.notChecked().isEmpty(), cost());
  }

  private List<Constraint> constraints(Inventory inventory, Doubts doubts, Omissions omissions) {
    ConstraintReader reader = new ConstraintReader(inventory, omissions);
    List<Constraint> constraints = new ArrayList<>();
    for (Field source : root.required("constraints").items()) {
      reader
          .read(source)
          .ifPresent(
              constraint ->
                  doubts
                      .about(constraint)
                      .ifPresentOrElse(
                          reason -> omissions.notChecked(source, reason),
                          () -> constraints.add(constraint)));
    }
    if (cost() == null) {
      omissions.add(
          "an objective that is not modelled", root.required("objective").required("id").text());
    }
    return constraints;
  }

  /** Returns the catalogue's name for the objective, or null if it has none. */
  private @Nullable String cost() {
    return COSTS.get(root.has("objective") ? kindOf(root.required("objective")) : "minimizemttr");
  }
}
