package dev.placecheck.model;

import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What a scheduler can be asked. Generated and shrunk cases stay inside it, and a case outside it
 * is labelled unsupported. It holds documented limits only: a limit that hides a defect makes a run
 * look cleaner than the scheduler is. Immutable.
 */
public final class Dialect {
  private final Map<String, Support> constraints;
  private final Set<ActionKind> actions;
  private final Set<ActionKind> actionsAtZero;
  private final Set<VmState> vmStates;
  private final List<String> resources;
  private final int minActions;
  private final int maxActions;
  private final long maxTick;
  private final long maxQuantity;
  private final @Nullable Set<String> attributes;
  private final Map<String, String> lacking;
  private final @Nullable ScenarioSupport scenarios;
  private final SearchClaims claims;
  private final Set<String> optIns;
  private final Map<String, String> pinnedOnly;
  private final boolean choosesNodeStates;

  /** Takes the fields in order, which is how a worker's dialect reaches its parent. */
  private Dialect(
      Map<String, Support> constraints,
      Set<ActionKind> actions,
      Set<ActionKind> actionsAtZero,
      Set<VmState> vmStates,
      List<String> resources,
      int minActions,
      int maxActions,
      long maxTick,
      long maxQuantity,
      @Nullable Set<String> attributes,
      Map<String, String> lacking,
      @Nullable ScenarioSupport scenarios,
      SearchClaims claims,
      Set<String> optIns,
      Map<String, String> pinnedOnly,
      boolean choosesNodeStates) {
    this.optIns = Collections.unmodifiableSet(new TreeSet<>(optIns));
    this.pinnedOnly = Collections.unmodifiableMap(new TreeMap<>(pinnedOnly));
    this.choosesNodeStates = choosesNodeStates;
    this.claims = claims;
    this.scenarios = scenarios;
    this.attributes = attributes;
    this.lacking = Collections.unmodifiableMap(new TreeMap<>(lacking));
    Map<String, Support> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    byName.putAll(constraints);
    this.constraints = Collections.unmodifiableMap(byName);
    this.actions = Collections.unmodifiableSet(Builder.copy(ActionKind.class, actions));
    this.actionsAtZero = Collections.unmodifiableSet(Builder.copy(ActionKind.class, actionsAtZero));
    this.vmStates = Collections.unmodifiableSet(Builder.copy(VmState.class, vmStates));
    this.resources = resources;
    this.minActions = minActions;
    this.maxActions = maxActions;
    this.maxTick = maxTick;
    this.maxQuantity = maxQuantity;
  }

  /** Starts from every action, state and resource, and no constraint. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Returns the side constraints and core rules that the scheduler enforces, by name in any letter
   * case.
   */
  public Map<String, Support> constraints() {
    return constraints;
  }

  /** Returns the kinds of action that a plan may have. */
  public Set<ActionKind> actions() {
    return actions;
  }

  /** Returns the kinds of action that always start at tick 0. */
  public Set<ActionKind> actionsAtZero() {
    return actionsAtZero;
  }

  /** Returns the states that a VM may start in. */
  public Set<VmState> vmStates() {
    return vmStates;
  }

  /** Returns the only resources that the scheduler knows; empty if any name will do. */
  public List<String> resources() {
    return resources;
  }

  /** Returns the fewest actions that a plan may have. */
  public int minActions() {
    return minActions;
  }

  /** Returns the most actions that a plan may have. */
  public int maxActions() {
    return maxActions;
  }

  /** Returns the last tick at which an action may end. */
  public long maxTick() {
    return maxTick;
  }

  /** Returns the largest capacity or demand; 0 if the scheduler knows no resources. */
  public long maxQuantity() {
    return maxQuantity;
  }

  /**
   * Returns the only attributes that reach the scheduler, as {@link Builder#attributes} names them.
   */
  public Optional<Set<String>> attributes() {
    return Optional.ofNullable(attributes);
  }

  /** Returns what {@link Builder#lacking} declared, each with its reason. */
  public Map<String, String> lacking() {
    return lacking;
  }

  /** Returns the attributes that {@link Builder#optIn} named. */
  public Set<String> optIns() {
    return optIns;
  }

  /** Returns what {@link Builder#pinnedOnly} declared, each with its reason. */
  public Map<String, String> pinnedOnly() {
    return pinnedOnly;
  }

  /** Returns the scenarios that the scheduler can play, if it can play any. */
  public Optional<ScenarioSupport> scenarios() {
    return Optional.ofNullable(scenarios);
  }

  /** Returns what the scheduler promises of its search. */
  public SearchClaims claims() {
    return claims;
  }

  /** Returns whether a free question may leave the final state of nodes to the scheduler. */
  public boolean choosesNodeStates() {
    return choosesNodeStates;
  }

  /** Collects a dialect's limits. */
  public static final class Builder {
    private final Map<String, Support> constraints = new LinkedHashMap<>();
    private EnumSet<ActionKind> actions = EnumSet.allOf(ActionKind.class);
    private EnumSet<ActionKind> actionsAtZero = EnumSet.noneOf(ActionKind.class);
    private EnumSet<VmState> vmStates = EnumSet.range(VmState.INIT, VmState.TERMINATED);
    private List<String> resources = List.of();
    private int minActions = 0;
    private int maxActions = Integer.MAX_VALUE;
    private long maxTick = Long.MAX_VALUE;
    private long maxQuantity = Long.MAX_VALUE;

    private @Nullable Set<String> attributes;
    private final Map<String, String> lacking = new TreeMap<>();

    private @Nullable ScenarioSupport scenarios;

    private SearchClaims claims = SearchClaims.NONE;
    private final Set<String> optIns = new TreeSet<>();
    private final Map<String, String> pinnedOnly = new TreeMap<>();
    private boolean choosesNodeStates;

    private Builder() {}

    /**
     * Declares a side constraint or a core rule. No generated plan breaks a core rule that is left
     * out.
     */
    public Builder constraint(String name, Support support) {
      constraints.put(name, support);
      return this;
    }

    /** Limits plans to those kinds of action. */
    public Builder actions(Collection<ActionKind> kinds) {
      actions = copy(ActionKind.class, kinds);
      return this;
    }

    /** Declares that those kinds of action always start at tick 0. */
    public Builder actionsAtZero(Collection<ActionKind> kinds) {
      actionsAtZero = copy(ActionKind.class, kinds);
      return this;
    }

    /** Limits the states that a VM may start in. */
    public Builder vmStates(Collection<VmState> states) {
      vmStates = copy(VmState.class, states);
      return this;
    }

    /** Limits cases to those resources. */
    public Builder resources(List<String> names) {
      resources = List.copyOf(names);
      return this;
    }

    /**
     * Limits the number of actions in a plan; 1 and 1 for a scheduler that decides one placement at
     * a time.
     */
    public Builder planSize(int min, int max) {
      minActions = min;
      maxActions = max;
      return this;
    }

    /** Sets the last tick at which an action may end. */
    public Builder maxTick(long tick) {
      maxTick = tick;
      return this;
    }

    /** Sets the largest capacity or demand; 0 for a scheduler that knows no resources. */
    public Builder maxQuantity(long quantity) {
      maxQuantity = quantity;
      return this;
    }

    /**
     * Names the only attributes that reach the scheduler, such as {@code nodes.tier}, {@code
     * vms.wants}, {@code actions.bandwidth} or {@code cluster.namespaces}. Testing a rule that
     * reads another is then an error. By default, all reach it.
     */
    public Builder attributes(Collection<String> paths) {
      attributes = Collections.unmodifiableSet(new TreeSet<>(paths));
      return this;
    }

    /**
     * Declares that the scheduler lacks an attribute, or a field inside one, that may be left out.
     * No case then has it, and reports say so.
     *
     * @param path such as {@code vms.spreads.minDomains}; lists on the way are not named
     */
    public Builder lacking(String path, String reason) {
      lacking.put(path, reason);
      return this;
    }

    /**
     * Declares that the scheduler heeds an attribute that is marked {@code @optIn}, such as {@code
     * vms.postCopy}. No case has one otherwise.
     */
    public Builder optIn(String path) {
      optIns.add(path);
      return this;
    }

    /**
     * Keeps a side constraint, or an attribute that may be left out, from the generated cases of
     * every mode but the pinned one. Reports say so.
     *
     * @param what the constraint's name, or the attribute's path
     */
    public Builder pinnedOnly(String what, String reason) {
      pinnedOnly.put(what, reason);
      return this;
    }

    /** Declares the scenarios that the scheduler can play, in the mode {@code scenario}. */
    public Builder scenarios(ScenarioSupport support) {
      scenarios = support;
      return this;
    }

    /** Declares what the scheduler promises of its search; by default nothing. */
    public Builder claims(SearchClaims promised) {
      claims = promised;
      return this;
    }

    /** Declares that the scheduler heeds the open nodes of a goal. No other is given any. */
    public Builder choosesNodeStates() {
      choosesNodeStates = true;
      return this;
    }

    /** Returns the dialect. */
    public Dialect build() {
      return new Dialect(
          constraints,
          actions,
          actionsAtZero,
          vmStates,
          resources,
          minActions,
          maxActions,
          maxTick,
          maxQuantity,
          attributes,
          lacking,
          scenarios,
          claims,
          optIns,
          pinnedOnly,
          choosesNodeStates);
    }

    private static <E extends Enum<E>> EnumSet<E> copy(Class<E> type, Collection<E> values) {
      EnumSet<E> set = EnumSet.noneOf(type);
      set.addAll(values);
      return set;
    }
  }
}
