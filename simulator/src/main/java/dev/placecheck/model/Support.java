package dev.placecheck.model;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How far a scheduler supports one side constraint or core rule. Immutable. */
public final class Support {
  private final Set<Restriction> restrictions;
  private final boolean assumedInitially;
  private final boolean allocating;
  private final boolean late;
  private final boolean directed;
  private final boolean once;
  private final @Nullable String limit;

  private Support(
      Set<Restriction> restrictions,
      boolean assumedInitially,
      boolean allocating,
      boolean late,
      boolean directed,
      boolean once,
      @Nullable String limit) {
    this.directed = directed;
    this.once = once;
    this.late = late;
    this.restrictions = restrictions;
    this.assumedInitially = assumedInitially;
    this.allocating = allocating;
    this.limit = limit;
  }

  /**
   * Returns full support in those restrictions. A core rule is continuous, unless it is declared
   * discrete only.
   */
  public static Support of(Restriction first, Restriction... others) {
    return new Support(
        Collections.unmodifiableSet(EnumSet.of(first, others)),
        false,
        false,
        false,
        false,
        false,
        null);
  }

  /**
   * Returns this support, for a scheduler that is documented to assume that the formula holds
   * before the plan starts.
   */
  public Support assumedInitially() {
    return new Support(restrictions, true, allocating, late, directed, once, limit);
  }

  /**
   * Returns this support, for a constraint that the scheduler meets by allocations of its own
   * choice, which cannot be pinned. Its cases may then raise demands at tick 0, in no time. The
   * adapter pins the other actions, and the oracle judges the plan that comes back.
   */
  public Support allocating() {
    return new Support(restrictions, assumedInitially, true, late, directed, once, limit);
  }

  /**
   * Like {@link #allocating}, for a scheduler that can wait for room before it raises the demand of
   * a VM with no other action. Such a raise may then come at any tick.
   */
  public Support allocatingLate() {
    return new Support(restrictions, assumedInitially, true, true, directed, once, limit);
  }

  /**
   * Returns this support, limited to the cases in whose initial state a formula holds.
   *
   * @param formula in the specification language, over the spec's parameters: {@code card(ns) = 1}
   */
  public Support limitedTo(String formula) {
    return new Support(restrictions, assumedInitially, allocating, late, directed, once, formula);
  }

  /**
   * Returns this support, for a constraint by which each VM that it names depends on the one named
   * before. The scheduler takes no case in which such constraints form a loop.
   */
  public Support directed() {
    return new Support(restrictions, assumedInitially, allocating, late, true, once, limit);
  }

  /** Returns whether {@link #directed} applies. */
  public boolean isDirected() {
    return directed;
  }

  /**
   * Returns this support, for a constraint that the scheduler cannot always take twice, such as one
   * that fills a request's only slot. A case then repeats it only if the user asks for a mix.
   */
  public Support once() {
    return new Support(restrictions, assumedInitially, allocating, late, directed, true, limit);
  }

  /** Returns whether {@link #once} applies. */
  public boolean isOnce() {
    return once;
  }

  /** Returns the supported restrictions. */
  public Set<Restriction> restrictions() {
    return restrictions;
  }

  /** Returns whether {@link #assumedInitially} applies. */
  public boolean isAssumedInitially() {
    return assumedInitially;
  }

  /** Returns whether {@link #allocating} applies. */
  public boolean isAllocating() {
    return allocating;
  }

  /** Returns whether {@link #allocatingLate} applies. */
  public boolean isAllocatingLate() {
    return late;
  }

  /** Returns the formula of {@link #limitedTo}. */
  public Optional<String> limit() {
    return Optional.ofNullable(limit);
  }
}
