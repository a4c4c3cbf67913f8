package dev.placecheck.fuzzer.internal.generate;

import dev.placecheck.fuzzer.internal.Block;
import dev.placecheck.fuzzer.internal.FormulaParts;
import dev.placecheck.fuzzer.internal.Range;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Subject;
import dev.placecheck.oracle.internal.Rule;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Fills one block with chains of cases: a fresh one, then near misses that cross the boundary back
 * and forth. It keeps the verdicts in balance, and steers to the parts of the formula that have not
 * yet decided one. Last, it gives some of the cases large numbers.
 */
final class BlockBuilder {
  private static final int DRAWS_PER_STYLE = 2;
  private static final int PLAIN_DRAWS = 40;
  private static final int DRAWS_BEFORE_NEIGHBOURS = 300;
  private static final int DRAWS_BEFORE_GIVING_UP = 3000;

  /** A block's first case is worth more, since the others can be made from it. */
  private static final int DRAWS_FOR_A_FIRST_CASE = 30_000;

  private static final int MOST_VMS_FOR_MORE_DRAWS = 20;
  private static final int WIDE_PERCENT = 30;
  private static final int WIDE_PERCENT_FOR_BALANCE = 60;
  private static final int LONGEST_CHAIN = 3;
  private static final int MUTATIONS = 8;

  /** Values are dear to draw, and grow more telling with each crossing of the boundary. */
  private static final int LONGEST_CHAIN_OF_VALUES = 7;

  /** A scheduler takes long to set a cluster up, so several VMs are tried on each. */
  private static final int ARRIVALS_PER_CLUSTER = 14;

  private static final int COST_OF_VALUES = 10;
  private static final int STEERING_DRAWS = 3;

  /** A spec that goes only one way must not pay for balance in every case. */
  private static final int DISCARDS_PER_BLOCK = 6 * Block.SIZE;

  private final Subject subject;
  private final List<Rule> companions;
  private final Supplier<Choices> nextChoices;
  private final long firstIndex;

  private final TimedJudge judge;
  private final NearMisses nearMisses;
  private final NumberHints hints;
  private final Widener widener;
  private final List<Sample> samples = new ArrayList<>(Block.SIZE);
  private final BitSet decided = new BitSet();

  /** The positions of the samples that reached a goal. */
  private final BitSet deciding = new BitSet();

  /** Whether a case had to be drawn towards the conditions, so that numbers may be large. */
  private boolean guided;

  private Choices choices;
  private int draws;
  private int holding;
  private int discards;
  private int nextGoal;

  BlockBuilder(
      Subject subject,
      List<Rule> companions,
      NumberHints hints,
      Supplier<Choices> nextChoices,
      long firstIndex) {
    this.subject = subject;
    this.companions = companions;
    this.nextChoices = nextChoices;
    this.firstIndex = firstIndex;
    choices = nextChoices.get();
    judge = new TimedJudge(subject);

    nearMisses = new NearMisses(subject, judge);
    this.hints = hints;
    widener = new Widener(subject, hints, judge, choices.dice());
  }

  Block build(boolean repeats) {
    while (samples.size() < Block.SIZE) {
      Sample start = choices.settings().uniform() ? fresh(anyRule()) : start();
      if (start == null) {
        widener.throwFirstError();
        break;
      }
      if (choices.settings().uniform()) {
        add(start);
      } else {
        addChain(start);
      }
    }
    if (firstIndex > 0 && !choices.settings().uniform()) {
      widenSome();
      if (repeats && Repetitions.suit(subject)) {
        Repetitions repetitions = new Repetitions(choices, judge);
        repeatInSome(repetitions::addedTo);
        if (!samples.isEmpty()
            && subject.space().choosesAllocations(samples.get(0).trial().uses())) {
          repeatInSome(repetitions::withRaises);
        }
      }
    }
    return new Block(samples, decided, judge.nanos());
  }

  /**
   * A widened case keeps its verdict, unless the block is short of the other one: a spec may be
   * broken by large numbers alone.
   */
  private void widenSome() {
    for (int i = 0; i < samples.size(); i++) {
      Sample plain = samples.get(i);
      boolean flips = 100 * alike(plain) > 75 * samples.size();
      if (!deciding.get(i)
          && choices.dice().percent(flips ? WIDE_PERCENT_FOR_BALANCE : WIDE_PERCENT)) {
        Sample wide = widener.widen(plain, plain.holds() != flips);
        holding += Boolean.compare(wide.holds(), plain.holds());
        samples.set(i, wide);
        checkGoal(i);
      }
    }
  }

  /** It comes last, so that it changes no other case of the block. */
  private void repeatInSome(Function<Sample, @Nullable Sample> repetition) {
    int left = Repetitions.PER_BLOCK;
    for (long position : choices.dice().distinct(samples.size(), samples.size())) {
      int i = (int) position;
      Sample plain = samples.get(i);
      Sample repeated =
          left == 0 || deciding.get(i)
              ? null
              : widener.safely(plain.trial(), () -> repetition.apply(plain));
      if (repeated != null) {
        samples.set(i, repeated);
        left--;
      }
    }
  }

  private Rule anyRule() {
    return choices.dice().oneOf(subject.rules());
  }

  private @Nullable Sample start() {
    int goal = choices.dice().percent(25) ? openGoal(null) : -1;
    Sample sample = goal < 0 ? null : steered(goal);
    if (sample != null) {
      return sample;
    }
    Rule rule = anyRule();
    sample = fresh(rule);
    // A case that is wrong from the start says little about its plan, and is far too easy to draw.
    if (sample != null && isWrongBeforeThePlan(sample) && choices.dice().percent(70)) {
      Sample another = fresh(rule);
      return another != null ? another : sample;
    }
    return sample;
  }

  private static boolean isWrongBeforeThePlan(Sample sample) {
    return !sample.holds() && sample.verdict().first().isInitial();
  }

  private @Nullable Sample steered(int goal) {
    Sample sample = null;
    for (int tries = 0; tries < STEERING_DRAWS; tries++) {
      sample = fresh(subject.parts().ruleOf(goal));
      if (sample == null || subject.decides(goal, sample)) {
        break;
      }
    }
    return sample;
  }

  private @Nullable Sample fresh(Rule rule) {
    Range vms = choices.settings().vms();
    int most =
        samples.isEmpty() && (vms == null || vms.max() <= MOST_VMS_FOR_MORE_DRAWS)
            ? DRAWS_FOR_A_FIRST_CASE
            : DRAWS_BEFORE_GIVING_UP;
    for (int tries = 0; tries < most / cost(); tries++) {
      if (++draws % DRAWS_PER_STYLE == 0) {
        choices = nextChoices.get();
      }
      Rule drawn = tries < DRAWS_BEFORE_GIVING_UP / 2 ? rule : anyRule();
      // Sizes also grow with the failed tries, as the smallest may be unable to meet a requirement.
      long index = firstIndex + samples.size() + tries;
      boolean isPlain = tries % 2 == 0 || (!guided && tries < PLAIN_DRAWS);
      Sample sample = isPlain ? plain(drawn, index) : guided(drawn, index);
      if (sample == null && tries >= DRAWS_BEFORE_NEIGHBOURS / cost() && !samples.isEmpty()) {
        sample = besideAnEarlierOne();
      }
      // Balance is not worth a long search for each case.
      discards += tries >= PLAIN_DRAWS && tries % 10 == 0 ? 1 : 0;
      if (sample != null) {
        return sample;
      }
    }
    return null;
  }

  private int cost() {
    return subject.hasValues() ? COST_OF_VALUES : 1;
  }

  private @Nullable Sample plain(Rule rule, long index) {
    return judge.admit(new TrialDrawer(companions, choices, null).draw(rule, index));
  }

  private @Nullable Sample guided(Rule rule, long index) {
    Sample sample =
        widener.towardsConditions(
            () -> new TrialDrawer(companions, choices, hints).draw(rule, index));
    guided |= sample != null;
    return sample;
  }

  /** Where fresh cases hardly ever meet the conditions, the neighbours of one that did often do. */
  private @Nullable Sample besideAnEarlierOne() {
    Sample from = choices.dice().oneOf(samples);
    Sample sample = near(from, () -> nearMisses.beside(from, choices));
    return sample == null || samples.contains(sample) ? null : sample;
  }

  /** An error of the spec on plain numbers is the user's to hear of. */
  private @Nullable Sample near(Sample from, Supplier<@Nullable Sample> neighbour) {
    return guided ? widener.safely(from.trial(), neighbour) : neighbour.get();
  }

  private void addChain(Sample start) {
    List<Sample> chain = new ArrayList<>(List.of(start));
    int longest =
        subject.hasValues() && !subject.asksOnePlacement()
            ? LONGEST_CHAIN_OF_VALUES
            : LONGEST_CHAIN;
    while (chain.size() < longest && (guided || discards < DISCARDS_PER_BLOCK)) {
      Sample last = chain.get(chain.size() - 1);
      boolean valuesFirst = subject.hasValues() && choices.dice().percent(85);
      if (valuesFirst && chain.addAll(nearMisses.acrossByValues(last, choices, chain))) {
        continue;
      }
      Sample next = near(last, () -> nearMisses.across(last, choices, MUTATIONS, chain));
      if (next != null) {
        chain.add(next);
      } else if (!subject.hasValues()
          || !chain.addAll(nearMisses.acrossByValues(last, choices, chain))) {
        break;
      }
    }
    addArrivals(chain);
    if (chain.size() == 1 && isInExcess(start) && discards < DISCARDS_PER_BLOCK) {
      // A rule on plans reads few values, and the search changes no others.
      discards += subject.rules().get(0).isPlacement() ? cost() : 1;
      return;
    }
    for (int i = 0; i < chain.size() && samples.size() < Block.SIZE; i++) {
      add(chain.get(i));
    }
  }

  private void addArrivals(List<Sample> chain) {
    for (int tries = 0;
        subject.asksOnePlacement()
            && tries < ARRIVALS_PER_CLUSTER
            && samples.size() + chain.size() < Block.SIZE;
        tries++) {
      chain.addAll(nearMisses.acrossOnArrival(chain.get(chain.size() - 1), choices, chain));
    }
  }

  private boolean isInExcess(Sample sample) {
    return alike(sample) * 100 > 60 * samples.size() + 200;
  }

  private int alike(Sample sample) {
    return sample.holds() ? holding : samples.size() - holding;
  }

  private void add(Sample sample) {
    samples.add(sample);
    holding += sample.holds() ? 1 : 0;
    checkGoal(samples.size() - 1);
  }

  private void checkGoal(int position) {
    Sample sample = samples.get(position);
    int goal = openGoal(subject.useIn(sample.trial()).rule());
    if (goal >= 0 && subject.decides(goal, sample)) {
      decided.set(goal);
      deciding.set(position);
    }
  }

  /**
   * Returns the next goal in turn that this block has not reached, of that rule if it is not null;
   * or -1.
   */
  private int openGoal(@Nullable Rule rule) {
    FormulaParts parts = subject.parts();
    for (int i = 0; i < parts.size(); i++) {
      int goal = (nextGoal + i) % parts.size();
      if (!decided.get(goal) && (rule == null || rule.equals(parts.ruleOf(goal)))) {
        // A goal that is steered to keeps its turn, so that the case found for it is checked
        // against it.
        nextGoal = rule == null ? goal : goal + 1;
        return goal;
      }
    }
    return -1;
  }
}
