package dev.placecheck.campaign.internal.job;

import dev.placecheck.fuzzer.internal.Block;
import dev.placecheck.fuzzer.internal.CaseSource;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.fuzzer.internal.Subject;
import dev.placecheck.fuzzer.internal.exhaustive.Enumeration;
import dev.placecheck.fuzzer.internal.generate.Generator;
import dev.placecheck.fuzzer.internal.generate.ScenarioGenerator;
import dev.placecheck.model.BadInputException;
import dev.placecheck.scheduler.internal.mapping.Mapping;
import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * All that decides a run's results.
 *
 * @param constraints empty for all that the scheduler supports
 * @param exhaustive whether to try every case up to the sizes, not random ones
 */
public record Job(
    Setup setup,
    List<String> constraints,
    FuzzSettings settings,
    boolean exhaustive,
    long seed,
    Shard shard,
    RunLimits limits) {

  /** Returns a whole run of random cases. */
  public static Job of(
      Setup setup, List<String> constraints, FuzzSettings settings, long seed, RunLimits limits) {
    return new Job(setup, constraints, settings, false, seed, Shard.WHOLE, limits);
  }

  /** Returns a seed that is short enough to type. */
  public static long randomSeed() {
    return ThreadLocalRandom.current().nextLong(1_000_000_000);
  }

  public Job with(Shard other) {
    return new Job(setup, constraints, settings, exhaustive, seed, other, limits);
  }

  public Job with(RunLimits other) {
    return new Job(setup, constraints, settings, exhaustive, seed, shard, other);
  }

  /** Returns the cases of each campaign. */
  public List<CaseSource> sources(Space space) {
    if (exhaustive && space.changes().isPresent()) {
      throw new BadInputException(
          "scenarios cannot be tried exhaustively\nLeave --exhaustive out.");
    }
    Stream<String> names =
        constraints.isEmpty()
            ? Subject.supported(space, settings.restriction()).stream()
            : constraints.stream().map(name -> space.oracle().spec(name).name()).distinct();
    List<CaseSource> sources = new ArrayList<>();
    BadInputException refusal = null;
    for (String name : names.toList()) {
      try {
        sources.add(
            exhaustive
                ? new Enumeration(space, name, settings)
                : random(space, name, settings, seed));
      } catch (BadInputException tooMany) {
        // A scheduler's rules on attributes must not stop an exhaustive run of all its others.
        if (!exhaustive
            || !constraints.isEmpty()
            || space.rulesOf(space.oracle().spec(name), null).stream()
                .noneMatch(space::hasValues)) {
          throw tooMany;
        }
        refusal = tooMany;
      }
    }
    if (refusal != null && sources.stream().allMatch(source -> source.subject().isCoreRule())) {
      throw refusal;
    }
    return sources;
  }

  /** Returns a campaign's random cases, which are scenarios if the space is of those. */
  public static CaseSource random(Space space, String name, FuzzSettings settings, long seed) {
    return space.changes().isPresent()
        ? new ScenarioGenerator(space, name, settings, seed)
        : Generator.repeating(space, name, settings, seed);
  }

  /** Returns the cases that a run would try, made as they are asked for. */
  public Stream<Sample> samples(CaseSource source) {
    return LongStream.iterate(
            shard.firstBlockFrom(0),
            number -> number * Block.SIZE < limits.tests(),
            number -> number + shard.count())
        .mapToObj(
            number ->
                source.block(number).samples().stream()
                    .limit(limits.tests() - number * Block.SIZE)
                    .toList())
        .takeWhile(samples -> !samples.isEmpty())
        .flatMap(List::stream);
  }

  /**
   * Names the first thing that gives another job other cases or other questions. Paths differ among
   * machines, so they do not count.
   */
  public Optional<String> differenceFrom(Job other) {
    Map<String, Object> theirs = other.identity();
    return identity().entrySet().stream()
        .filter(part -> !part.getValue().equals(theirs.get(part.getKey())))
        .map(
            part ->
                part.getKey()
                    + (part.getValue() instanceof FuzzSettings
                        ? ""
                        : " (" + part.getValue() + " and " + theirs.get(part.getKey()) + ")"))
        .findFirst();
  }

  private Map<String, Object> identity() {
    Map<String, Object> parts = new LinkedHashMap<>();
    parts.put("seed", seed);
    parts.put("scheduler", setup.scheduler());
    parts.put(
        "sides",
        setup.sides().stream()
            .map(side -> List.of(side.name(), side.scheduler(), side.options()))
            .toList());
    Map<String, String> options = new TreeMap<>(setup.options());
    options.computeIfPresent(Mapping.OPTION, (name, file) -> new File(file).getName());
    parts.put("options", options);
    parts.put("mode", setup.mode());
    parts.put("--interrupt", setup.interrupt());
    parts.put("--exhaustive", exhaustive);
    parts.put("constraints", constraints);
    parts.put("sizes, restriction, mix or assumption", settings);
    return parts;
  }
}
