package dev.placecheck.btrplace.json.internal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.btrplace.model.DefaultModel;
import org.btrplace.model.Instance;
import org.btrplace.model.Model;
import org.btrplace.model.VM;
import org.btrplace.model.constraint.MinMTTR;
import org.btrplace.model.constraint.Offline;
import org.btrplace.model.constraint.Online;
import org.btrplace.model.constraint.Preserve;
import org.btrplace.model.constraint.Ready;
import org.btrplace.model.constraint.Running;
import org.btrplace.model.constraint.SatConstraint;
import org.btrplace.model.constraint.Spread;
import org.btrplace.model.view.ShareableResource;
import org.btrplace.plan.ReconfigurationPlan;
import org.btrplace.scheduler.choco.DefaultChocoScheduler;

/**
 * An instance in BtrPlace's own classes: some nodes are drained for maintenance, while VMs start,
 * stop and grow.
 */
final class Datacenter {
  private Datacenter() {}

  static Instance of(int vmCount) {
    Model model = new DefaultModel();
    ShareableResource cpu = new ShareableResource("cpu", 16, 1);
    ShareableResource memory = new ShareableResource("mem", 64, 4);
    model.attach(cpu);
    model.attach(memory);
    List<SatConstraint> constraints = new ArrayList<>();
    List<VM> vms = new ArrayList<>();
    for (int n = 0; n < vmCount / 10; n++) {
      org.btrplace.model.Node node = model.newNode();
      model.getMapping().addOnlineNode(node);
      constraints.add(n % 5 == 0 ? new Offline(node) : new Online(node));
      for (int i = 0; i < 10; i++) {
        VM vm = model.newVM();
        vms.add(vm);
        model.getAttributes().put(vm, "migrate", 1 + i % 3);
        if (i == 0) {
          model.getMapping().addReadyVM(vm);
          constraints.add(new Running(vm));
        } else {
          model.getMapping().addRunningVM(vm, node);
        }
        if (i <= 1 && n % 5 <= 1) {
          constraints.add(new Preserve(vm, "cpu", 2));
        }
        if (i == 2 && n % 5 == 2) {
          constraints.add(new Ready(vm));
        }
      }
    }
    for (int i = 5; i + 10 < vms.size(); i += 20) {
      constraints.add(new Spread(Set.of(vms.get(i), vms.get(i + 10)), true));
    }
    return new Instance(model, constraints, new MinMTTR());
  }

  static ReconfigurationPlan solve(Instance instance) {
    DefaultChocoScheduler scheduler = new DefaultChocoScheduler();
    scheduler.doRepair(true);
    return requireNonNull(scheduler.solve(instance));
  }
}
