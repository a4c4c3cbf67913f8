package dev.placecheck.campaign.internal.job;

import dev.placecheck.campaign.internal.audit.ExecutionCheck;
import dev.placecheck.campaign.internal.check.BestEffortCheck;
import dev.placecheck.campaign.internal.check.Check;
import dev.placecheck.campaign.internal.check.ConsistencyCheck;
import dev.placecheck.campaign.internal.check.EveryNodeCheck;
import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.OpenNodesCheck;
import dev.placecheck.campaign.internal.check.OptimumCheck;
import dev.placecheck.campaign.internal.check.RefusalCheck;
import dev.placecheck.campaign.internal.check.SpecCheck;
import dev.placecheck.campaign.internal.diff.OpenSides;
import dev.placecheck.campaign.internal.diff.Side;
import dev.placecheck.fuzzer.internal.Subject;
import dev.placecheck.isolation.internal.SchedulerChoice;
import dev.placecheck.lang.internal.tree.Spec;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.SearchClaims;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Scheduler;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Who is asked, how, and against which specs.
 *
 * @param scheduler {@code NAME[@VERSION]}
 * @param interrupt whether to audit the late and stopped executions of each plan that comes back
 * @param timeLimit for one case
 * @param sides the schedulers to compare in place of the one; the options are then those of all
 */
public record Setup(
    String scheduler,
    Map<String, String> options,
    Mode mode,
    boolean interrupt,
    Duration timeLimit,
    SpecChoice specs,
    List<Side> sides) {
  public static final String DEFAULT_SCHEDULER = "btrplace";

  public Setup {
    options = Collections.unmodifiableMap(new TreeMap<>(options));
    if (interrupt && mode != Mode.FREE) {
      throw new BadInputException(
          "only plans that the scheduler chose can be interrupted\nAdd --mode free.");
    }
  }

  /** Returns that scheduler with every default. */
  public static Setup of(String scheduler, Map<String, String> options, Mode mode) {
    return new Setup(
        scheduler, options, mode, false, Examiner.DEFAULT_TIME_LIMIT, SpecChoice.CATALOGUE);
  }

  public Setup(
      String scheduler,
      Map<String, String> options,
      Mode mode,
      boolean interrupt,
      Duration timeLimit,
      SpecChoice specs) {
    this(scheduler, options, mode, interrupt, timeLimit, specs, List.of());
  }

  public Setup comparing(List<Side> others) {
    return new Setup(scheduler, options, mode, interrupt, timeLimit, specs, others);
  }

  public boolean compares() {
    return !sides.isEmpty();
  }

  /** Returns whether its checks see little unless both valid and invalid plans are asked about. */
  public boolean needsBothVerdicts() {
    return mode != Mode.FREE && mode != Mode.SCENARIO && !compares();
  }

  /** Opens its scheduler, or all its sides as one. */
  public Scheduler open(Function<SchedulerChoice, Scheduler> opener) {
    return compares()
        ? new OpenSides(
            sides,
            mode,
            name -> specs.oracle().specs().find(name).filter(Spec::isCoreRule).isPresent(),
            side -> opener.apply(side.choice(choice())))
        : opener.apply(choice());
  }

  public SchedulerChoice choice() {
    return SchedulerChoice.parse(scheduler, specs.classpathEntries(), options);
  }

  /** Returns the examiner of what {@link #open} opened. Here is the list of a run's checks. */
  public Examiner examiner(Oracle oracle, Scheduler opened) {
    mappings(opened).values().forEach(mapping -> mapping.check(oracle));
    List<Check> checks = new ArrayList<>(List.of(new EveryNodeCheck(), SpecCheck.of(mode)));
    if (mode == Mode.FREE && !compares()) {
      SearchClaims claims = opened.dialect().claims();
      checks.add(new RefusalCheck());
      if (!claims.bestEffort().isEmpty()) {
        checks.add(new BestEffortCheck());
      }
      if (claims.complete()) {
        checks.add(new ConsistencyCheck());
      }
      if (opened.dialect().choosesNodeStates()) {
        checks.add(new OpenNodesCheck());
      }
      if (claims.minimises() != null) {
        checks.add(new OptimumCheck(oracle.cost(claims.minimises())));
      }
    }
    if (interrupt) {
      checks.add(new ExecutionCheck());
    }
    if (opened instanceof OpenSides all) {
      checks.add(all.check(oracle, mode, timeLimit));
    }
    return new Examiner(oracle, opened, mode, timeLimit).checkedBy(checks);
  }

  /** Throws a {@link BadInputException} if a target of a mapping takes no value of its type. */
  public void tryMappings(Examiner examiner, Subject subject) {
    mappings(examiner.scheduler())
        .values()
        .forEach(mapping -> mapping.tryValues(examiner, subject));
  }

  /** Returns what a run records of what {@link #open} opened. */
  public Map<String, String> facts(Scheduler opened) {
    Map<String, String> facts = new TreeMap<>(opened.facts());
    mappings(opened)
        .forEach((fact, mapping) -> mapping.digest().ifPresent(digest -> facts.put(fact, digest)));
    return facts;
  }

  /** Returns the mapping of each scheduler, by the name of its fact. */
  private Map<String, MappingFile> mappings(Scheduler opened) {
    if (!(opened instanceof OpenSides all)) {
      return Map.of(MappingFile.FACT, new MappingFile(choice(), opened));
    }
    Map<String, MappingFile> mappings = new TreeMap<>();
    sides.forEach(
        side ->
            mappings.put(
                Side.keyOf(side.name(), MappingFile.FACT),
                new MappingFile(side.choice(choice()), all.side(side.name()))));
    return mappings;
  }

  /** Returns the command line's words for all that is not a default. */
  public List<String> flags() {
    List<String> flags = new ArrayList<>(sides.stream().map(Side::word).toList());
    if (!scheduler.equals(DEFAULT_SCHEDULER)) {
      flags.addAll(List.of("--scheduler", scheduler));
    }
    options.forEach((name, value) -> flags.addAll(List.of("--option", name + "=" + value)));
    if (mode != Mode.PINNED) {
      flags.addAll(List.of("--mode", mode.toString()));
    }
    if (interrupt) {
      flags.add("--interrupt");
    }
    if (!timeLimit.equals(Examiner.DEFAULT_TIME_LIMIT)) {
      flags.addAll(List.of("--case-timeout", timeLimit.toMillis() + "ms"));
    }
    flags.addAll(specs.flags());
    return flags;
  }
}
