package dev.placecheck.campaign.internal.run;

import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.finding.Diagnoser;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.finding.KeyGroup;
import dev.placecheck.fuzzer.internal.Subject;
import dev.placecheck.model.Label;
import dev.placecheck.scheduler.Answer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Counts one campaign's cases, in their order. Its memory does not grow with their number. Not
 * thread-safe.
 */
final class Tally {
  private static final int MOST_REASONS_KEPT = 10;

  /** The failures of one key. */
  static final class Key {
    final long firstIndex;
    final Outcome first;
    long count;
    @Nullable Diagnosis diagnosis;

    Key(long firstIndex, Outcome first) {
      this.firstIndex = firstIndex;
      this.first = first;
    }
  }

  private final Subject subject;
  private final @Nullable CampaignResult earlier;
  private final Map<String, KeyGroup> earlierKeys = new HashMap<>();
  private final Map<Label, Long> labels = new EnumMap<>(Label.class);
  private final Census census = Census.empty();
  private final BitSet decided = new BitSet();
  private final Map<String, Key> keys = new TreeMap<>();
  private final List<Outcome> timeouts = new ArrayList<>();
  private final Map<String, Long> unsupported = new TreeMap<>();
  private final Map<String, Pattern> parts = new HashMap<>();
  private final Map<String, Long> counters = new TreeMap<>();
  private final boolean unbreakable;
  private Timings timings = Timings.ZERO;
  private long holds;
  private long violated;
  private long failures;
  private long blamedOnCore;

  Tally(Subject subject, List<String> usersParts, @Nullable CampaignResult earlier) {
    usersParts.forEach(
        part -> parts.put(part, Pattern.compile("(?<!\\w)" + Pattern.quote(part) + "(?!\\w)")));
    this.subject = subject;
    this.earlier = earlier;
    unbreakable = Conclusiveness.isBeyondTheDialect(subject);
    if (earlier != null) {
      earlier.keys().forEach(key -> earlierKeys.put(key.key(), key));
      failures = earlier.keys().stream().mapToLong(KeyGroup::count).sum();
    }
  }

  long tests() {
    return holds + violated;
  }

  long failures() {
    return failures;
  }

  boolean hasTimeout() {
    return !timeouts.isEmpty();
  }

  void spend(Timings more) {
    timings = timings.plus(more);
  }

  void cover(BitSet parts) {
    decided.or(parts);
  }

  /** Returns the keys that an earlier run left unshrunk. */
  List<KeyGroup> leftovers() {
    return earlierKeys.values().stream()
        .filter(key -> key.diagnosis().standing() == Diagnosis.Standing.UNSHRUNK)
        .toList();
  }

  Key reopen(KeyGroup leftover, Outcome first) {
    Key key = new Key(leftover.firstIndex(), first);
    keys.put(leftover.key(), key);
    return key;
  }

  /** Counts a case, and returns its key if that is new. */
  @Nullable Key count(long index, BlockResult.Entry entry) {
    Outcome outcome = entry.outcome();
    if (outcome.asked().holds()) {
      holds++;
    } else {
      violated++;
    }
    labels.merge(outcome.label(), 1L, Long::sum);
    census.count(outcome.trial().schedule());
    outcome.evidence().counters().forEach(name -> counters.merge(name, 1L, Long::sum));
    if (outcome.label() == Label.TIMEOUT && timeouts.size() < CampaignResult.MOST_TIMEOUTS_KEPT) {
      timeouts.add(outcome);
    }
    if (outcome.answer() instanceof Answer.Unsupported refusal
        && (unsupported.size() < MOST_REASONS_KEPT || unsupported.containsKey(refusal.reason()))) {
      unsupported.merge(refusal.reason(), 1L, Long::sum);
    }
    if (outcome.answer() instanceof Answer.Refused refused) {
      parts.forEach(
          (part, name) -> {
            if (name.matcher(refused.reason()).find()) {
              counters.merge(part, 1L, Long::sum);
            }
          });
    }
    if (entry.key() == null) {
      return null;
    }
    failures++;
    blamedOnCore +=
        entry.blamed().trial().uses().isEmpty() && !outcome.trial().uses().isEmpty() ? 1 : 0;
    Key key = keys.computeIfAbsent(entry.key(), unused -> new Key(index, entry.blamed()));
    if (++key.count > 1 || key.diagnosis != null) {
      return null;
    }
    KeyGroup known = earlierKeys.get(entry.key());
    key.diagnosis = known == null ? null : known.diagnosis();
    return known == null ? key : null;
  }

  CampaignResult result(StopReason stop, long nextIndex, Diagnoser diagnoser) {
    List<KeyGroup> groups = new ArrayList<>();
    keys.forEach(
        (name, key) ->
            groups.add(
                new KeyGroup(
                    name,
                    key.firstIndex,
                    key.count,
                    key.diagnosis != null ? key.diagnosis : diagnoser.asItIs(key.first))));
    CampaignResult own =
        new CampaignResult(
            subject.name(),
            holds,
            violated,
            new EnumMap<>(labels),
            blamedOnCore,
            timings,
            census.plus(Census.empty()),
            subject.parts().undecided(decided),
            groups,
            timeouts.stream().map(diagnoser::asItIs).toList(),
            new TreeMap<>(unsupported),
            stop,
            nextIndex,
            unbreakable,
            new TreeMap<>(counters));
    return earlier == null ? own : earlier.plus(own, stop);
  }
}
