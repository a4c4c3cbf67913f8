package dev.placecheck.btrplace;

import dev.placecheck.model.Restriction;
import dev.placecheck.model.Support;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.btrplace.model.constraint.Among;
import org.btrplace.model.constraint.Ban;
import org.btrplace.model.constraint.Fence;
import org.btrplace.model.constraint.Gather;
import org.btrplace.model.constraint.Killed;
import org.btrplace.model.constraint.Lonely;
import org.btrplace.model.constraint.MaxOnline;
import org.btrplace.model.constraint.NoDelay;
import org.btrplace.model.constraint.Offline;
import org.btrplace.model.constraint.Online;
import org.btrplace.model.constraint.Overbook;
import org.btrplace.model.constraint.Preserve;
import org.btrplace.model.constraint.Quarantine;
import org.btrplace.model.constraint.Ready;
import org.btrplace.model.constraint.ResourceCapacity;
import org.btrplace.model.constraint.Root;
import org.btrplace.model.constraint.Running;
import org.btrplace.model.constraint.RunningCapacity;
import org.btrplace.model.constraint.SatConstraint;
import org.btrplace.model.constraint.Seq;
import org.btrplace.model.constraint.Sleeping;
import org.btrplace.model.constraint.Split;
import org.btrplace.model.constraint.SplitAmong;
import org.btrplace.model.constraint.Spread;
import org.btrplace.model.constraint.migration.Deadline;
import org.btrplace.model.constraint.migration.Precedence;
import org.btrplace.model.constraint.migration.Serialize;
import org.btrplace.model.constraint.migration.Sync;

/** BtrPlace's own constraints, each with the restrictions that the build at hand takes. */
final class BuiltInMappings {
  private final List<ConstraintMapping> mappings = new ArrayList<>();

  private BuiltInMappings() {}

  static List<ConstraintMapping> all() {
    BuiltInMappings table = new BuiltInMappings();
    table.addStates();
    table.addPlacement();
    table.addCounting();
    table.addScheduling();
    return table.mappings;
  }

  private void addStates() {
    add("running", Running.class, a -> new Running(a.vm(0)));
    add("ready", Ready.class, a -> new Ready(a.vm(0)));
    add("sleeping", Sleeping.class, a -> new Sleeping(a.vm(0)));
    add("killed", Killed.class, a -> new Killed(a.vm(0)));
    add("online", Online.class, a -> new Online(a.node(0)));
    add("offline", Offline.class, a -> new Offline(a.node(0)));
  }

  private void addPlacement() {
    add("ban", Ban.class, a -> new Ban(a.vm(0), a.nodes(1)));
    add("fence", Fence.class, a -> new Fence(a.vm(0), a.nodes(1)));
    add("spread", Spread.class, a -> new Spread(a.vms(0)));
    add("gather", Gather.class, a -> new Gather(a.vms(0)));
    add("lonely", Lonely.class, a -> new Lonely(a.vms(0)));
    add("among", Among.class, a -> new Among(a.vms(0), a.nodeGroups(1)));
    add("split", Split.class, a -> new Split(a.vmGroups(0)));
    add("splitAmong", SplitAmong.class, a -> new SplitAmong(a.vmGroups(0), a.nodeGroups(1)));
    add("root", Root.class, a -> new Root(a.vm(0)));
    add("quarantine", Quarantine.class, a -> new Quarantine(a.node(0)));
  }

  private void addCounting() {
    add("maxOnline", MaxOnline.class, a -> new MaxOnline(a.nodes(0), a.number(1)));
    add(
        "runningCapacity",
        RunningCapacity.class,
        a -> new RunningCapacity(a.nodes(0), a.number(1)));
    add(
        "resourceCapacity",
        ResourceCapacity.class,
        a -> new ResourceCapacity(a.nodes(0), a.resource(1), a.number(2)));
    add(
        "overbook",
        Overbook.class,
        a -> new Overbook(a.node(0), a.resource(1), a.ratio(2)),
        Support::assumedInitially);
    add(
        "preserve",
        Preserve.class,
        a -> new Preserve(a.vm(0), a.resource(1), a.number(2)),
        Support::allocatingLate);
  }

  private void addScheduling() {
    // It speaks of the plan alone, so it means the same in the builds that call it discrete.
    add(
        "noDelay",
        NoDelay.class,
        a -> new NoDelay(a.vm(0)),
        taken -> Support.of(Restriction.CONTINUOUS));
    add("seq", Seq.class, a -> new Seq(a.vmList(0)));
    add("serialize", Serialize.class, a -> new Serialize(a.vms(0)));
    add("precedence", Precedence.class, a -> new Precedence(a.vm(0), a.vm(1)));
    add("sync", Sync.class, a -> new Sync(a.vms(0)));
    add("deadline", Deadline.class, a -> new Deadline(a.vm(0), a.timestamp(1)));
  }

  private <C extends SatConstraint> void add(
      String name, Class<C> type, Function<Arguments, C> factory) {
    add(name, type, factory, Function.identity());
  }

  /** Asks setContinuous, as isContinuous is false for the constraints on migrations. */
  private <C extends SatConstraint> void add(
      String name,
      Class<C> type,
      Function<Arguments, C> factory,
      Function<Support, Support> limits) {
    SatConstraint sample = factory.apply(new SampleArguments());
    Restriction[] taken =
        Stream.of(Restriction.DISCRETE, Restriction.CONTINUOUS)
            .filter(restriction -> sample.setContinuous(restriction == Restriction.CONTINUOUS))
            .toArray(Restriction[]::new);
    if (taken.length > 0) {
      mappings.add(
          ConstraintMapping.of(name, limits.apply(Support.of(taken[0], taken)), type, factory));
    }
  }
}
