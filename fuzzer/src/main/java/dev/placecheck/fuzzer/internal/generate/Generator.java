package dev.placecheck.fuzzer.internal.generate;

import dev.placecheck.fuzzer.internal.Block;
import dev.placecheck.fuzzer.internal.CaseSource;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.fuzzer.internal.Subject;
import dev.placecheck.model.BadInputException;
import dev.placecheck.oracle.internal.Rule;
import java.util.List;
import java.util.function.Supplier;

/** The random cases of one campaign. Case i is a function of the seed, i and the settings alone. */
public final class Generator implements CaseSource {
  private final Subject subject;

  private final long seed;
  private final Quantities quantities;
  private final NumberHints hints;
  private final ValueHints valueHints;
  private final List<Rule> companions;
  private final boolean repeats;

  /** Makes cases with one use of the tested constraint, unless the settings mix others in. */
  public Generator(Space space, String name, FuzzSettings settings, long seed) {
    this(space, name, settings, seed, false);
  }

  /** Returns a generator of the same cases, some of which have further uses of the constraint. */
  public static Generator repeating(Space space, String name, FuzzSettings settings, long seed) {
    return new Generator(space, name, settings, seed, true);
  }

  private Generator(Space space, String name, FuzzSettings settings, long seed, boolean repeats) {
    this.repeats = repeats;
    this.subject = new Subject(space, name, settings);

    this.seed = seed;
    quantities = new Quantities(subject);
    hints = new NumberHints(subject);
    valueHints = new ValueHints(subject);
    // Rules on attributes or placement would change what a seed means for the others.
    boolean mixesAll = subject.hasValues() || subject.rules().stream().anyMatch(Rule::isPlacement);
    companions =
        space.oracle().specs().all().stream()
            .filter(spec -> !spec.isCoreRule())
            .flatMap(spec -> space.rulesOf(spec, settings.restriction()).stream())
            .filter(rule -> mixesAll || !(rule.isPlacement() || space.needsValues(rule)))
            .toList();
    if (Style.STATES.stream().noneMatch(subject::mayStartAs)) {
      throw new BadInputException(
          "the scheduler supports none of the initial VM states asked for\nIt supports "
              + space.dialect().vmStates()
              + ".");
    }
  }

  @Override
  public Subject subject() {
    return subject;
  }

  @Override
  public Block block(long number) {
    Dice dice = new Dice(seed, subject.name(), number);
    Supplier<Choices> nextChoices =
        () ->
            new Choices(
                dice,
                new Style(dice, subject),
                subject,
                quantities,
                new ValueDrawer(dice, valueHints, subject.settings().uniform()));
    return new BlockBuilder(subject, companions, hints, nextChoices, number * Block.SIZE)
        .build(repeats);
  }
}
