package dev.placecheck.campaign.internal.explain;

import java.util.List;

/**
 * A plan as a Gantt chart. Column -1 is the initial state, and column t the state after tick t, up
 * to the final one at {@code lastTick}; every stretch covers the columns {@code [from, to)}.
 *
 * @param lanes one for each node, then one with no name for VMs that are on none
 * @param truth whether the rules hold, stretch by stretch; nothing is judged before the first
 */
public record Timeline(
    long lastTick, List<Lane> lanes, List<Stretch> truth, List<AttributeRow> attributes) {

  /**
   * Returns the events of a scenario, which its columns count in place of ticks; none for a plan.
   */
  public List<Bar> events() {
    return lanes.stream()
        .flatMap(lane -> lane.bars().stream())
        .filter(bar -> bar.look() == Look.EVENT)
        .toList();
  }

  /** A node, with its own bars first and then those of its VMs. */
  public record Lane(String node, List<Bar> bars) {}

  /**
   * What a VM or node does for a while. The bars of one subject in one lane share a row.
   *
   * @param text a few words, such as "migrate to N2"
   */
  public record Bar(String subject, Look look, String text, long from, long to) {}

  /** How a bar is drawn. */
  public enum Look {
    RUNNING,
    SLEEPING,
    ARRIVING,
    LEAVING,
    NODE_CHANGING,
    NODE_OFFLINE,
    OTHER,
    /** An event of a scenario; its column is its number. */
    EVENT,
    WAITING
  }

  /** Columns with one verdict. */
  public record Stretch(boolean holds, long from, long to) {}
}
