package dev.placecheck.scheduler.reference;

import static dev.placecheck.model.VmState.INIT;
import static dev.placecheck.model.VmState.READY;
import static dev.placecheck.model.VmState.RUNNING;
import static dev.placecheck.model.VmState.SLEEPING;
import static dev.placecheck.model.VmState.TERMINATED;

import dev.placecheck.model.Constraint;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.SearchClaims;
import dev.placecheck.model.Support;
import dev.placecheck.scheduler.reference.internal.ChocoRule;
import dev.placecheck.scheduler.reference.internal.PlacementRules;
import dev.placecheck.scheduler.reference.internal.Reconfiguration;
import dev.placecheck.scheduler.reference.internal.Request;
import dev.placecheck.scheduler.reference.internal.RuleVariant;
import dev.placecheck.scheduler.reference.internal.living.LivingReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every rule by name, and the dialect that follows from them. A new constraint is one line here.
 */
final class RuleBook {
  private static final Support DISCRETE = Support.of(Restriction.DISCRETE);
  private static final Support CONTINUOUS = Support.of(Restriction.CONTINUOUS);
  private static final Support BOTH = Support.of(Restriction.DISCRETE, Restriction.CONTINUOUS);

  private final Map<String, ChocoRule> rules = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final List<Constraint> core = new ArrayList<>();
  private final Dialect.Builder dialect =
      Dialect.builder()
          .maxTick(Request.MAX_VALUE)
          .maxQuantity(Request.MAX_VALUE)
          .optIn("vms.postCopy")
          .pinnedOnly("actions.bandwidth", "it never slows a migration of its own")
          .pinnedOnly("cloning", "it never re-instantiates a VM unasked")
          .scenarios(LivingReference.SUPPORT);

  RuleBook(boolean placement) {
    addCore("noVMsOnOfflineNodes", CoreRules::noVmsOnOfflineNodes);
    addCore("toRunning", CoreRules.reachable(RUNNING, READY, RUNNING, SLEEPING));
    addCore("toReady", CoreRules.reachable(READY, INIT, READY, RUNNING));
    addCore("toSleeping", CoreRules.reachable(SLEEPING, RUNNING, SLEEPING));
    addCore("capacity", CoreRules::capacity);

    add("running", DISCRETE, StateRules.vmEnds(RUNNING));
    add("ready", DISCRETE, StateRules.vmEnds(READY));
    add("sleeping", DISCRETE, StateRules.vmEnds(SLEEPING));
    add("killed", DISCRETE, StateRules.vmEnds(TERMINATED));
    add("online", DISCRETE, StateRules::online);
    add("offline", DISCRETE, StateRules::offline);
    add("ban", BOTH, HostRules::ban);
    add("fence", BOTH, HostRules::fence);
    add("root", CONTINUOUS, HostRules::root);
    add("quarantine", CONTINUOUS, HostRules::quarantine);
    add("spread", BOTH, AffinityRules::spread);
    add("gather", BOTH, AffinityRules::gather);
    add("lonely", BOTH, AffinityRules::lonely);
    add("split", BOTH, AffinityRules::split);
    add("among", BOTH, GroupRules::among);
    add("splitAmong", BOTH, GroupRules::splitAmong);
    add("maxOnline", BOTH, LimitRules::maxOnline);
    add("runningCapacity", BOTH, LimitRules::runningCapacity);
    add("resourceCapacity", BOTH, LimitRules::resourceCapacity);
    add("overbook", BOTH, LimitRules::overbook);
    add(Preserve.NAME, DISCRETE.allocatingLate(), Preserve::post);
    add("noDelay", CONTINUOUS, TimingRules::noDelay);
    add("seq", CONTINUOUS, TimingRules::seq);
    add("serialize", CONTINUOUS, TimingRules::serialize);
    add("precedence", CONTINUOUS, TimingRules::precedence);
    add("sync", CONTINUOUS, TimingRules::sync);
    add("deadline", CONTINUOUS, TimingRules::deadline);
    add("network", CONTINUOUS, RelocationRules::network);
    add("cloning", CONTINUOUS, RelocationRules::cloning);

    if (placement) {
      PlacementRules.all()
          .forEach((name, rule) -> add(name, Support.of(Restriction.PLACEMENT), rule));
    }
  }

  /** Makes a book in which a variant takes the place of one rule. */
  RuleBook(boolean placement, RuleVariant variant) {
    this(placement || PlacementRules.all().containsKey(variant.constraint()));
    rules.put(variant.constraint(), variant.replace(rule(variant.constraint())));
  }

  Dialect dialect(@Nullable String objective) {
    return dialect.claims(new SearchClaims(true, objective)).build();
  }

  /** Posts the side constraints, then the core rules, which they may have lifted. */
  void post(Reconfiguration plan, List<Constraint> constraints) {
    Stream.concat(constraints.stream().filter(constraint -> !isCore(constraint)), core.stream())
        .forEachOrdered(constraint -> rule(constraint.name()).post(plan, constraint));
  }

  private boolean isCore(Constraint constraint) {
    return core.stream().anyMatch(rule -> rule.name().equalsIgnoreCase(constraint.name()));
  }

  private ChocoRule rule(String name) {
    return Objects.requireNonNull(rules.get(name), () -> name + " is outside the dialect");
  }

  private void add(String name, Support support, ChocoRule rule) {
    rules.put(name, rule);
    dialect.constraint(name, support);
  }

  private void addCore(String name, ChocoRule rule) {
    add(name, CONTINUOUS, rule);
    core.add(new Constraint(name, Restriction.CONTINUOUS, List.of()));
  }
}
