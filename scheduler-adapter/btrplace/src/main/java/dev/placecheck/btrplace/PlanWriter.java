package dev.placecheck.btrplace;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import java.util.List;
import org.btrplace.model.Node;
import org.btrplace.model.VM;
import org.btrplace.plan.event.Allocate;
import org.btrplace.plan.event.BootNode;
import org.btrplace.plan.event.BootVM;
import org.btrplace.plan.event.KillVM;
import org.btrplace.plan.event.MigrateVM;
import org.btrplace.plan.event.ResumeVM;
import org.btrplace.plan.event.ShutdownNode;
import org.btrplace.plan.event.ShutdownVM;
import org.btrplace.plan.event.SuspendVM;
import org.jspecify.annotations.Nullable;

/** Builds a case's plan out of BtrPlace's actions. */
final class PlanWriter {
  private final Cluster cluster;

  PlanWriter(Cluster cluster) {
    this.cluster = cluster;
  }

  List<org.btrplace.plan.event.Action> actions() {
    return cluster.source().plan().stream().map(this::translate).toList();
  }

  private org.btrplace.plan.event.Action translate(Action action) {
    int start = (int) action.start();
    int end = (int) action.end();
    if (action.kind().onNode()) {
      Node node = cluster.node(action.subject());
      return action.kind() == ActionKind.BOOT_NODE
          ? new BootNode(node, start, end)
          : new ShutdownNode(node, start, end);
    }
    VM vm = cluster.vm(action.subject());
    Node host = cluster.model().getMapping().getVMLocation(vm);
    return switch (action.kind()) {
      case BOOT_VM -> new BootVM(vm, cluster.node(action.to()), start, end);
      case MIGRATE -> new MigrateVM(vm, host, cluster.node(action.to()), start, end);
      case RESUME -> new ResumeVM(vm, host, cluster.node(action.to()), start, end);
      case SHUTDOWN_VM -> new ShutdownVM(vm, host, start, end);
      case SUSPEND -> new SuspendVM(vm, host, host, start, end);
      case KILL -> new KillVM(vm, host, start, end);
      case ALLOCATE ->
          new Allocate(
              vm,
              hostDuring(action, host),
              action.resource(),
              Resources.quantity(action.amount()),
              start,
              end);
      default -> throw new UnsupportedCase("BtrPlace has no VM to " + action.kind());
    };
  }

  /** Returns where the VM is when it gets an allocation, or is going if it is nowhere yet. */
  private @Nullable Node hostDuring(Action allocation, @Nullable Node initial) {
    for (Action move : cluster.source().plan()) {
      if (move.kind().hasDestination()
          && move.subject().equals(allocation.subject())
          && (move.kind() != ActionKind.MIGRATE || move.end() <= allocation.start())) {
        return cluster.node(move.to());
      }
    }
    return initial;
  }
}
