package dev.placecheck.btrplace;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Support;
import dev.placecheck.model.Vm;
import dev.placecheck.model.internal.Data;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.btrplace.model.Attributes;
import org.btrplace.model.VM;
import org.btrplace.model.view.network.Network;
import org.btrplace.plan.ReconfigurationPlan;
import org.btrplace.plan.event.Action.Hook;
import org.btrplace.plan.event.BootVM;
import org.btrplace.plan.event.Event;
import org.btrplace.plan.event.ForgeVM;
import org.btrplace.plan.event.ShutdownVM;
import org.btrplace.plan.event.SubstitutedVMEvent;

/**
 * The actions by which BtrPlace replaces a VM with a copy. In a case they are one migration, with
 * the attribute {@code copy}.
 */
record Reinstantiation(ForgeVM forge, BootVM boot, ShutdownVM shutdown) {
  static final String RULE = "cloning";
  static final List<String> ATTRIBUTES = List.of("vms.clone", "vms.template", "actions.copy");

  /** The copy is a new VM, with no attribute that could set how long it boots. */
  static final Support SUPPORT =
      Support.of(Restriction.CONTINUOUS)
          .limitedTo("!(v : vs) !(a : migrations(v)) has(copy(a)) --> booting(copy(a)) = 1");

  /**
   * Lets those VMs be cloned. The durations decide which way BtrPlace prefers, so they follow the
   * plan.
   */
  static void allow(Cluster cluster, Set<String> ids) {
    Attributes into = cluster.model().getAttributes();
    for (Vm described : cluster.source().vms()) {
      VM vm = cluster.vm(described.id());
      if (ids.contains(described.id())
          && described.attributes().get("clone") instanceof Boolean clone) {
        into.put(vm, "clone", clone.booleanValue());
      }
      if (ids.contains(described.id())
          && described.attributes().get("template") instanceof String template) {
        into.put(vm, "template", template);
      }
      if (into.get(vm, "clone", false) && Network.get(cluster.model()) != null) {
        throw new UnsupportedCase("no spec says how a copy uses the network");
      }
    }
    for (Action action : cluster.source().plan()) {
      if (action.kind() != ActionKind.MIGRATE || !ids.contains(action.subject())) {
        continue;
      }
      VM vm = cluster.vm(action.subject());
      int length = (int) (action.end() - action.start());
      Map<String, Object> copy = Data.map(action.attributes().getOrDefault("copy", Data.NONE));
      if (copy.get("forging") instanceof Long forging
          && copy.get("booting") instanceof Long booting) {
        into.put(vm, "forge", forging.intValue());

        into.put(vm, "shutdown", Math.max(1, length - booting.intValue()));
        into.put(vm, "migrate", Math.max(length, forging.intValue()) + 1);
      } else {
        into.put(vm, "forge", length + 1);
      }
    }
  }

  /** Returns those of a plan, by the boot of the copy. */
  static Map<Object, Reinstantiation> in(ReconfigurationPlan plan) {
    Map<VM, ForgeVM> forges = new HashMap<>();
    Map<VM, ShutdownVM> shutdowns = new HashMap<>();
    for (var action : plan.getActions()) {
      if (action instanceof ForgeVM forge) {
        forges.put(forge.getVM(), forge);
      } else if (action instanceof ShutdownVM shutdown) {
        shutdowns.put(shutdown.getVM(), shutdown);
      }
    }
    Map<Object, Reinstantiation> found = new HashMap<>();
    for (var action : plan.getActions()) {
      for (Event event : action.getEvents(Hook.PRE)) {
        if (action instanceof BootVM boot && event instanceof SubstitutedVMEvent swap) {
          ForgeVM forge = forges.get(swap.getNewVM());
          ShutdownVM shutdown = shutdowns.get(swap.getVM());
          if (forge == null
              || shutdown == null
              || forge.getEnd() > boot.getStart()
              || shutdown.getStart() < boot.getEnd()) {
            throw new UnsupportedCase("a plan cannot express BtrPlace's substitution in " + boot);
          }
          found.put(boot, new Reinstantiation(forge, boot, shutdown));
        }
      }
    }
    return found;
  }

  Action asMigration(Cluster cluster) {
    return Action.of(
            ActionKind.MIGRATE,
            cluster.id(shutdown.getVM()),
            cluster.id(boot.getDestinationNode()),
            boot.getStart(),
            shutdown.getEnd())
        .withAttributes(
            Map.of(
                "copy",
                Map.of(
                    "forging",
                    forge.getEnd() - forge.getStart(),
                    "booting",
                    boot.getEnd() - boot.getStart())));
  }
}
