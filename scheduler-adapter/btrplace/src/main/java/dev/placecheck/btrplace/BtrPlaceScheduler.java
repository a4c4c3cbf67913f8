package dev.placecheck.btrplace;

import dev.placecheck.btrplace.internal.StagedScheduler;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.SearchClaims;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerSettings;
import dev.placecheck.scheduler.internal.Confinement;
import dev.placecheck.scheduler.internal.OwnFile;
import dev.placecheck.scheduler.internal.Remark;
import dev.placecheck.scheduler.internal.Remarking;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.btrplace.model.Instance;
import org.btrplace.model.constraint.MinMTTR;
import org.btrplace.model.constraint.MinMigrations;
import org.btrplace.model.constraint.OptConstraint;
import org.btrplace.model.constraint.SatConstraint;
import org.btrplace.plan.DefaultReconfigurationPlan;
import org.btrplace.plan.ReconfigurationPlan;
import org.btrplace.scheduler.SchedulerException;
import org.btrplace.scheduler.UnstatableProblemException;
import org.btrplace.scheduler.choco.DefaultChocoScheduler;
import org.btrplace.scheduler.choco.DefaultParameters;
import org.btrplace.scheduler.choco.Parameters;
import org.jspecify.annotations.Nullable;

/** Asks BtrPlace. Shares nothing between questions but its parameters, which no solve changes. */
final class BtrPlaceScheduler
    implements Scheduler, Remarking, StagedScheduler<Translation, ReconfigurationPlan> {
  /** The exception has no type of its own, and others of its type are crashes. */
  private static final String OVERLOADED_INITIALLY = "Usage of virtual resource ";

  private static final List<String> OBJECTIVES = List.of("minMTTR", "minMigrations");

  private final Build build;
  private final Vocabulary vocabulary;
  private final Parameters parameters = new DefaultParameters();
  private final @Nullable String objective;
  private final boolean namesObjective;
  private final @Nullable Partitioning partitioning;
  private final Dialect dialect;

  BtrPlaceScheduler(Build build, Vocabulary vocabulary, SchedulerSettings settings) {
    this.build = build;
    this.vocabulary = vocabulary;
    parameters.setMapper(vocabulary.mapper());
    parameters.doRepair(settings.flag("repair"));
    parameters.doOptimize(settings.flag("optimize"));
    objective =
        objective(
            settings
                .options()
                .getOrDefault("objective", parameters.doOptimize() ? OBJECTIVES.get(0) : null));
    namesObjective = settings.options().containsKey("objective");
    String size = settings.options().get(Partitioning.OPTION);
    Partitioning parts = size == null ? null : new Partitioning(size);
    partitioning = parts;
    dialect =
        vocabulary
            .dialect(parameters.getMaxEnd(), type -> parts == null || parts.splits(type))
            .claims(isConfined() ? SearchClaims.NONE : new SearchClaims(true, objective))
            .choosesNodeStates()
            .build();
  }

  private boolean isConfined() {
    return parameters.doRepair() || partitioning != null;
  }

  private static @Nullable String objective(@Nullable String name) {
    return name == null
        ? null
        : OBJECTIVES.stream()
            .filter(name::equalsIgnoreCase)
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        "BtrPlace has no objective '"
                            + name
                            + "'\nUse "
                            + String.join(" or ", OBJECTIVES)
                            + "."));
  }

  @Override
  public Dialect dialect() {
    return dialect;
  }

  @Override
  public Set<Mode> modes() {
    // No splitter takes the constraint that pins a time.
    return partitioning == null
        ? EnumSet.of(Mode.PINNED, Mode.FREE, Mode.CHECKER)
        : EnumSet.of(Mode.FREE);
  }

  @Override
  public Map<String, String> facts() {
    return new TreeMap<>(
        Map.of(
            "version", build.version(),
            "assertions", build.assertions(),
            "repair", String.valueOf(parameters.doRepair()),
            "optimize", String.valueOf(parameters.doOptimize())));
  }

  @Override
  public Answer ask(Question question) {
    try {
      return answer(build(question));
    } catch (UnsupportedCase limit) {
      return new Answer.Unsupported(limit.reason());
    }
  }

  @Override
  public List<Remark> remarksOn(Question question, Answer answer) {
    return answer instanceof Answer.TimedOut || answer instanceof Answer.Unsupported
        ? List.of()
        : new RemarkExperiments(this, question).remarks();
  }

  Answer answer(Translation instance) {
    try {
      return instance.mode() == Mode.CHECKER ? check(instance) : read(instance, solve(instance));
    } catch (UnsupportedCase limit) {
      return new Answer.Unsupported(limit.reason());
    } catch (SchedulerException e) {
      if (partitioning != null && Partitioning.isRefusal(e)) {
        return new Answer.Refused(Objects.toString(e.getMessage(), ""));
      }
      // The partitioned runner wraps what a partition throws.
      Answer.Crashed root = Answer.Crashed.of(e);
      if (root.type().equals(UnstatableProblemException.class.getName())) {
        return new Answer.TimedOut();
      }
      String message = root.message();
      if (message.startsWith(OVERLOADED_INITIALLY)) {
        return new Answer.Unsupported("BtrPlace refuses a node that starts overloaded: " + message);
      }
      throw e;
    }
  }

  @Override
  public Translation build(Question question) {
    return build(question, parameters.getMaxEnd());
  }

  Translation build(Question question, long horizon) {
    int end = (int) Math.min(horizon, parameters.getMaxEnd());
    return OwnFile.in(question)
        .map(file -> new Translation(question, file, end))
        .orElseGet(() -> new Translation(question, vocabulary, end));
  }

  @Override
  public @Nullable ReconfigurationPlan solve(Translation instance) {
    Parameters limited = new DefaultParameters(parameters);
    limited.setTimeLimit(instance.seconds());
    limited.setMaxEnd(instance.horizon());
    boolean optimises = objective != null && instance.mode() == Mode.FREE;
    limited.doOptimize(limited.doOptimize() || optimises);
    DefaultChocoScheduler scheduler = new DefaultChocoScheduler(limited);
    if (partitioning != null) {
      scheduler.setInstanceSolver(partitioning.runnerFor(instance.constraints()));
    }
    ReconfigurationPlan plan =
        scheduler.solve(instance.cluster().model(), instance.constraints(), objectiveOf(instance));
    if (optimises && !isConfined() && plan != null && !scheduler.getStatistics().completed()) {
      throw new UnstatableProblemException(
          instance.cluster().model(), instance.seconds()); // It does not claim the best.
    }
    return plan;
  }

  private OptConstraint objectiveOf(Translation instance) {
    return !namesObjective || instance.mode() != Mode.FREE
        ? instance.objective()
        : OBJECTIVES.indexOf(objective) > 0 ? new MinMigrations() : new MinMTTR();
  }

  @Override
  public Confinement confinement(Question question) {
    Translation instance = build(question);
    return SearchLimits.of(
        parameters,
        partitioning,
        instance.cluster(),
        new Instance(instance.cluster().model(), instance.constraints(), objectiveOf(instance)));
  }

  @Override
  public Answer read(Translation instance, @Nullable ReconfigurationPlan plan) {
    if (plan == null) {
      return new Answer.Refused("");
    }
    PlanReader reader = new PlanReader(instance.cluster(), plan);
    reader.refuseEventsThatLookDelayed();
    return new Answer.Planned(
        instance.mode() == Mode.FREE ? reader.actionsWithDependencies() : reader.actions());
  }

  @Override
  public List<String> implementationClasses(String constraint) {
    return vocabulary.implementationClasses(constraint);
  }

  @Override
  public Optional<String> export(Question question, boolean allowed, String summary) {
    try {
      Translation instance = build(question);
      DefectTestWriter test = new DefectTestWriter(instance);
      if (question.mode() == Mode.CHECKER) {
        test.check(allowed);
      } else {
        test.solve(parameters, partitioning, vocabulary.ownImplementations());
        writeExpectation(test, instance, allowed);
      }
      return Optional.of(test.finish(build, summary));
    } catch (UnsupportedCase limit) {
      throw new BadInputException(
          "cannot export this case: " + limit.reason() + "\nExport a case that BtrPlace supports.",
          limit);
    }
  }

  private void writeExpectation(DefectTestWriter test, Translation instance, boolean allowed) {
    boolean exact = instance.mode() == Mode.PINNED && !instance.allocating();
    if (exact && allowed && instance.isPlain()) {
      test.expectPinnedPlan();
    } else if (exact && !allowed) {
      test.expectNoPlan();
    } else if (allowed) {
      test.expectSomePlan();
    } else {
      planIfAny(instance).ifPresentOrElse(test::expectAnythingBut, test::expectApplicablePlanIfAny);
    }
  }

  private Optional<ReconfigurationPlan> planIfAny(Translation instance) {
    try {
      return Optional.ofNullable(solve(instance));
    } catch (RuntimeException | AssertionError | StackOverflowError crash) {
      // The exported test makes the same call, and fails by the same crash.
      return Optional.empty();
    }
  }

  private static Answer check(Translation instance) {
    ReconfigurationPlan plan = new DefaultReconfigurationPlan(instance.cluster().model());
    new PlanWriter(instance.cluster()).actions().forEach(plan::add);
    if (!plan.isApplyable()) {
      return new Answer.Refused("the plan cannot be applied");
    }
    for (SatConstraint constraint : instance.constraints()) {
      if (!constraint.isSatisfied(plan)) {
        return new Answer.Refused(constraint + " is not satisfied");
      }
    }
    return new Answer.Accepted();
  }
}
