package dev.placecheck.fuzzer.internal.generate;

import dev.placecheck.fuzzer.internal.Block;
import dev.placecheck.fuzzer.internal.CaseSource;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.fuzzer.internal.Subject;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Case;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The random scenarios of one campaign. Scenario i is a function of the seed, i and the settings
 * alone.
 */
public final class ScenarioGenerator implements CaseSource {
  private static final int CLUSTERS_BEFORE_GIVING_UP = 2000;

  /** A rule that hardly ever makes a VM wait still gets its scenarios. */
  private static final int CLUSTERS_BEFORE_ANY_WILL_DO = 20;

  private static final int UNAIMED_PERCENT = 5;

  private final Subject subject;
  private final long seed;
  private final Quantities quantities;
  private final ValueHints hints;

  public ScenarioGenerator(Space space, String name, FuzzSettings settings, long seed) {
    if (settings.assumption() != null) {
      throw new BadInputException(
          "a scenario cannot be held to an assumption, since the scheduler chooses its states\nLeave it out, or narrow the attributes with 'requires'.");
    }
    subject = new Subject(space, name, settings);
    this.seed = seed;
    quantities = new Quantities(subject);
    hints = new ValueHints(subject);
  }

  @Override
  public Subject subject() {
    return subject;
  }

  @Override
  public Block block(long number) {
    Dice dice = new Dice(seed, subject.name(), number);
    Set<Sample> samples = new LinkedHashSet<>();
    Rescues rescues = new Rescues();
    Evictions evictions = new Evictions();
    Map<String, Integer> crossings = new HashMap<>();
    for (int barren = 0;
        samples.size() < Block.SIZE && barren < CLUSTERS_BEFORE_GIVING_UP;
        barren++) {
      boolean unaimed =
          subject.settings().uniform()
              || barren > CLUSTERS_BEFORE_ANY_WILL_DO
              || (barren == 0 && dice.percent(UNAIMED_PERCENT));
      for (Plot plot :
          !unaimed && rescues.hasSearchedEnough()
              ? List.of(rescues.variant(dice))
              : onNewStage(dice, crossings, rescues, evictions, unaimed)) {
        Sample sample = plot.stage().admit(Complications.added(plot.stage(), plot.scenario()));
        sample = sample != null ? sample : plot.stage().admit(plot.scenario());
        if (sample != null && samples.size() < Block.SIZE && samples.add(sample)) {
          barren = unaimed && barren > 0 ? CLUSTERS_BEFORE_ANY_WILL_DO / 2 : -1;
        }
      }
    }
    return new Block(List.copyOf(samples), new BitSet(), 0);
  }

  private List<Plot> onNewStage(
      Dice dice,
      Map<String, Integer> crossings,
      Rescues rescues,
      Evictions evictions,
      boolean unaimed) {
    Stage stage =
        Stage.draw(
            new Choices(
                dice,
                new Style(dice, subject),
                subject,
                quantities,
                new ValueDrawer(dice, hints, subject.settings().uniform())),
            crossings);
    if (stage == null) {
      return List.of();
    }
    List<Case> scenarios =
        unaimed
            ? List.of(Complications.unaimed(stage))
            : stage.rules().speakOfEvictions() ? evictions.on(stage) : rescues.on(stage);
    return scenarios.stream().map(scenario -> new Plot(stage, scenario)).toList();
  }
}
