package dev.placecheck.campaign.internal.check;

import dev.placecheck.model.Label;
import dev.placecheck.oracle.internal.scenario.ScenarioRules;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a living scheduler did wrong.
 *
 * @param step the number of the event after which it showed, from 1
 * @param nodes where the VM was put, or the nodes that it should or should not have been allowed
 * @param instead other victims that would have done; for a victim that was not needed, that victim
 * @param objection what the rules say against the VM: now or, if it is stuck, before the event
 */
public record Lapse(
    Kind kind,
    int step,
    String vm,
    List<String> nodes,
    List<String> victims,
    List<String> instead,
    ScenarioRules.@Nullable Objection objection) {
  /** Ids hash the names. */
  public enum Kind {
    FORBIDDEN_NODE("placement", Label.UNDER_FILTERING),
    REFUSED("placement", Label.OVER_FILTERING),
    STUCK("stuck", Label.OVER_FILTERING),
    ALLOWS_MORE("history", Label.UNDER_FILTERING),
    ALLOWS_FEWER("history", Label.OVER_FILTERING),
    PROTECTED_VICTIM("eviction", Label.WRONG_CHOICE),
    NEEDLESS_VICTIM("eviction", Label.WRONG_CHOICE),
    USELESS_EVICTION("eviction", Label.WRONG_CHOICE),
    WORSE_VICTIMS("eviction", Label.WRONG_CHOICE);

    final String check;
    final Label label;

    Kind(String check, Label label) {
      this.check = check;
      this.label = label;
    }
  }

  static Lapse on(
      Kind kind,
      int step,
      String vm,
      Collection<String> nodes,
      Optional<ScenarioRules.Objection> objection) {
    return new Lapse(
        kind,
        step,
        vm,
        nodes.stream().sorted().toList(),
        List.of(),
        List.of(),
        objection.orElse(null));
  }
}
