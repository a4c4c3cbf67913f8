package dev.placecheck.fuzzer.internal;

import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Fills one block with chains of cases: a fresh one, then near misses that cross the boundary back
 * and forth. It keeps the verdicts in balance, and steers to the parts of the formula that have not
 * yet decided one.
 */
final class BlockBuilder {
  private static final int DRAWS_PER_STYLE = 2;
  private static final int DRAWS_BEFORE_GIVING_UP = 3000;
  private static final int LONGEST_CHAIN = 3;
  private static final int MUTATIONS = 8;
  private static final int STEERING_DRAWS = 3;

  /** A spec that goes only one way must not pay for balance in every case. */
  private static final int DISCARDS_PER_BLOCK = 6 * Block.SIZE;

  private final Subject subject;
  private final List<Rule> companions;
  private final Supplier<Palette> palettes;
  private final long firstIndex;
  private final Bounds bounds;
  private final TimedJudge judge;
  private final NearMisses nearMisses;
  private final List<Sample> samples = new ArrayList<>(Block.SIZE);
  private final BitSet decided = new BitSet();

  private Palette palette;
  private int draws;
  private int holding;
  private int discards;
  private int nextGoal;

  BlockBuilder(
      Subject subject, List<Rule> companions, Supplier<Palette> palettes, long firstIndex) {
    this.subject = subject;
    this.companions = companions;
    this.palettes = palettes;
    this.firstIndex = firstIndex;
    palette = palettes.get();
    judge = new TimedJudge(subject);
    bounds = new Bounds(palette.settings());
    nearMisses = new NearMisses(subject, bounds, judge);
  }

  Block build() {
    while (samples.size() < Block.SIZE) {
      Sample start = palette.settings().uniform() ? fresh(anyRule()) : start();
      if (start == null) {
        break;
      }
      if (palette.settings().uniform()) {
        add(start);
      } else {
        addChain(start);
      }
    }
    return new Block(samples, decided, judge.nanos());
  }

  private Rule anyRule() {
    return palette.dice().oneOf(subject.rules());
  }

  private @Nullable Sample start() {
    int goal = palette.dice().percent(25) ? openGoal(null) : -1;
    Sample sample = goal < 0 ? null : steered(goal);
    if (sample != null) {
      return sample;
    }
    Rule rule = anyRule();
    sample = fresh(rule);
    // A case that is wrong from the start says little about its plan, and is far too easy to draw.
    if (sample != null && isWrongBeforeThePlan(sample) && palette.dice().percent(70)) {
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
      if (sample == null || reaches(goal, sample)) {
        break;
      }
    }
    return sample;
  }

  private @Nullable Sample fresh(Rule rule) {
    for (int tries = 0; tries < DRAWS_BEFORE_GIVING_UP; tries++) {
      if (++draws % DRAWS_PER_STYLE == 0) {
        palette = palettes.get();
      }
      // Sizes also grow with the failed tries, as the smallest may be unable to meet a requirement.
      Trial trial =
          new TrialDrawer(subject, companions, palette)
              .draw(
                  tries < DRAWS_BEFORE_GIVING_UP / 2 ? rule : anyRule(),
                  firstIndex + samples.size() + tries);
      Sample sample = trial != null && bounds.admit(trial) ? judge.admit(trial) : null;
      if (sample != null) {
        return sample;
      }
    }
    return null;
  }

  private void addChain(Sample start) {
    List<Sample> chain = new ArrayList<>(List.of(start));
    while (chain.size() < LONGEST_CHAIN && discards < DISCARDS_PER_BLOCK) {
      Sample next = nearMisses.across(chain.get(chain.size() - 1), palette, MUTATIONS, chain);
      if (next == null) {
        break;
      }
      chain.add(next);
    }
    if (chain.size() == 1 && isInExcess(start) && discards < DISCARDS_PER_BLOCK) {
      discards++;
      return;
    }
    for (int i = 0; i < chain.size() && samples.size() < Block.SIZE; i++) {
      add(chain.get(i));
    }
  }

  private boolean isInExcess(Sample sample) {
    int alike = sample.holds() ? holding : samples.size() - holding;
    return alike * 100 > 60 * samples.size() + 200;
  }

  private void add(Sample sample) {
    samples.add(sample);
    holding += sample.holds() ? 1 : 0;
    int goal = openGoal(subject.useIn(sample.trial()).rule());
    if (goal >= 0 && reaches(goal, sample)) {
      decided.set(goal);
    }
  }

  private boolean reaches(int goal, Sample sample) {
    Use use = subject.useIn(sample.trial());
    return use.rule().equals(subject.parts().ruleOf(goal))
        && subject.parts().decides(goal, subject.space().oracle(), sample, use);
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
