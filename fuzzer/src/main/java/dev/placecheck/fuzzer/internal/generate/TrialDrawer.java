package dev.placecheck.fuzzer.internal.generate;

import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.Range;
import dev.placecheck.fuzzer.internal.Subject;
import dev.placecheck.fuzzer.internal.edit.NodeEditor;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Draws a fresh case: a size, a plan, and constraints with legal arguments. */
final class TrialDrawer {
  private static final int MOST_VMS = 7;
  private static final int MOST_NODES = 4;
  private static final int CROWDED_NODES = 3;

  /** One question is then judged on each node, and a node costs less than a question. */
  private static final int MOST_NODES_OF_A_PLACEMENT = 10;

  private static final int ARGUMENT_TRIES = 6;

  /** The most VMs or nodes that a condition gets by asking for them. */
  private static final int LARGEST_COUNT = 128;

  private final Subject subject;
  private final List<Rule> companions;
  private final Choices choices;
  private final Dice dice;
  private final Oracle oracle;
  private final ArgumentDrawer arguments;
  private final @Nullable NumberHints hints;

  /**
   * Makes a drawer for one style.
   *
   * @param hints null for plain draws; else sizes and arguments go where the conditions ask
   */
  TrialDrawer(List<Rule> companions, Choices choices, @Nullable NumberHints hints) {
    this.hints = hints;
    subject = choices.subject();
    this.companions = companions;
    this.choices = choices;
    dice = choices.dice();
    oracle = subject.space().oracle();
    arguments =
        hints == null ? new ArgumentDrawer(choices) : new ArgumentDrawer(choices, LARGEST_COUNT);
  }

  /** Returns a case for that place in the campaign, or null if no legal arguments turned up. */
  @Nullable Trial draw(Rule tested, long index) {
    List<Rule> rules = rulesOfCase(tested);
    boolean needsResource = tested.isCoreRule() && dice.percent(80);
    List<Use> unbound = new ArrayList<>();
    for (Rule rule : rules) {
      needsResource |= Subject.takes(rule, Type.Scalar.RESOURCE);
      unbound.add(new Use(rule, List.of()));
    }
    FuzzSettings settings = choices.settings();
    long growth = settings.uniform() ? Long.MAX_VALUE : 2 + index / 12;
    boolean allocates =
        subject.space().pinsAllocations() || subject.space().choosesAllocations(unbound);
    Style style = choices.style();
    int nodes =
        size(
            countedOr(settings.nodes(), tested, MOST_NODES),
            growth,
            subject.asksOnePlacement()
                ? MOST_NODES_OF_A_PLACEMENT
                : style.crowded && !style.nodesSwap ? CROWDED_NODES : MOST_NODES);
    int vms =
        size(countedOr(settings.vms(), tested, MOST_VMS), growth, style.nodesSwap ? 1 : MOST_VMS);
    List<String> resources =
        choices.values().hints().readsResources
            ? choices.quantities().all()
            : choices.quantities().resources(dice, needsResource);
    Schedule schedule =
        new ScheduleBuilder(choices, resources, nodes).build(vms, allocates, tested.isPlacement());
    if (Subject.isIdle(tested, schedule)) {
      return null;
    }
    if (subject.hasValues()
        || (rules.size() > 1 && rules.stream().anyMatch(subject.space()::needsValues))) {
      return withValues(schedule, rules);
    }
    List<Use> uses = new ArrayList<>();
    for (Rule rule : rules) {
      Use use = legalUse(rule, schedule, !uses.isEmpty() || tested.isCoreRule());
      if (use == null) {
        return null;
      }
      uses.add(use);
    }
    return overloadLifted(new Trial(schedule, uses));
  }

  private @Nullable Trial withValues(Schedule bare, List<Rule> rules) {
    Schedule schedule = choices.values().furnished(bare, subject.space().attributesOf(rules));
    List<Use> uses = new ArrayList<>();
    for (Rule rule : rules) {
      Use use = arguments.draw(rule, schedule);
      if (use == null) {
        return null;
      }
      uses.add(hints == null ? use : hints.of(rule).towardsConditions(use, dice));
    }
    Trial drawn = new Trial(schedule, uses);
    Trial legal = new ValueSearch(choices, drawn).repaired(drawn);
    return legal == null || oracle.firstIllegal(legal) >= 0 ? null : overloadLifted(legal);
  }

  private List<Rule> rulesOfCase(Rule tested) {
    List<Rule> rules = new ArrayList<>();
    if (!tested.isCoreRule()) {
      rules.add(tested);
    }
    int mix = choices.settings().mix();
    for (int more = mix == 1 || companions.isEmpty() ? 0 : 1 + dice.below(mix - 1);
        more > 0;
        more--) {
      rules.add(
          dice.oneOf(!tested.isCoreRule() && dice.percent(25) ? subject.rules() : companions));
    }
    return rules;
  }

  /** Where the user gave no size, a condition that counts past the usual ones may. */
  private @Nullable Range countedOr(@Nullable Range asked, Rule tested, int usual) {
    if (asked != null || hints == null) {
      return asked;
    }
    List<Long> counts =
        hints.of(tested).conditions().counts().stream()
            .filter(new Range(usual, LARGEST_COUNT - 2)::contains)
            .toList();
    if (counts.isEmpty() || dice.percent(50)) {
      return null;
    }
    long count = dice.oneOf(counts);
    return new Range(count, count + 2);
  }

  /** Sizes grow with the first cases, so that the first failure of each kind is a small one. */
  private int size(@Nullable Range asked, long growth, int most) {
    if (asked != null) {
      return (int) dice.in(asked);
    }
    int bound = (int) Math.min(growth, most);
    return 1
        + (choices.settings().uniform()
            ? dice.below(bound)
            : Math.max(dice.below(bound), dice.below(bound)));
  }

  /**
   * A companion is made to hold if it can, so that it does not drown the verdict on the tested
   * rule.
   */
  private @Nullable Use legalUse(Rule rule, Schedule schedule, boolean shouldHold) {
    Use legal = null;
    for (int tries = 0; tries < ARGUMENT_TRIES; tries++) {
      Use use = arguments.draw(rule, schedule);
      if (use == null) {
        return null;
      }
      if (hints != null) {
        use = hints.of(rule).towardsConditions(use, dice);
      }
      Trial alone = new Trial(schedule, List.of(use));
      if (oracle.firstIllegal(alone) < 0) {
        legal = use;
        if (!shouldHold || oracle.judge(alone, alone.uses()).holds()) {
          break;
        }
      }
    }
    return legal;
  }

  /** Shrinks the capacities that a constraint lifts, so that loads go above them. */
  private Trial overloadLifted(Trial trial) {
    if (trial.uses().stream().noneMatch(use -> use.rule().liftsCapacity())) {
      return trial;
    }
    BiPredicate<Integer, Integer> lifted = oracle.lifts(trial);
    long[][] peaks = Loads.peaks(trial.schedule());
    Trial overloaded = trial;
    for (int node = 0; node < peaks.length; node++) {
      for (int r = 0; r < peaks[node].length; r++) {
        if (lifted.test(node, r) && dice.percent(75)) {
          long capacity = dice.between(peaks[node][r] / 3, peaks[node][r]);
          overloaded = new NodeEditor(overloaded, node).capacity(r).with(capacity);
        }
      }
    }
    return overloaded;
  }
}
