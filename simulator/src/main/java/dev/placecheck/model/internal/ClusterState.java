package dev.placecheck.model.internal;

import dev.placecheck.model.ActionKind;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.VmState;

/** The cluster at one moment, changed in place as actions begin and finish. */
public final class ClusterState {
  /** Hears which VMs and nodes an action changes. */
  public interface Listener {
    Listener DEAF = new Listener() {};

    default void vmChanged(int vm) {}

    default void nodeChanged(int node) {}
  }

  private static final int NONE = Schedule.NONE;

  private final Listener listener;
  private final int resources;
  private final NodeState[] nodeStates;
  private final Occupants active;
  private final Occupants images;
  private final VmState[] vmStates;
  private final int[] activeOn;
  private final int[] migratingTo;
  private final int[] imageOn;
  private final long[] demands;

  /** Makes the initial state. */
  public ClusterState(Schedule schedule, Listener listener) {
    this.listener = listener;
    int nodes = schedule.nodes().size();
    int vms = schedule.vms().size();
    resources = schedule.resources().size();
    nodeStates = new NodeState[nodes];

    for (int n = 0; n < nodes; n++) {
      nodeStates[n] = schedule.nodes().get(n).state();
    }
    vmStates = new VmState[vms];
    activeOn = new int[vms];
    migratingTo = new int[vms];
    imageOn = new int[vms];
    active = new Occupants(nodes, activeOn, migratingTo);
    images = new Occupants(nodes, imageOn);
    demands = new long[vms * resources];
    for (int v = 0; v < vms; v++) {
      place(v, schedule.vms().get(v));
    }
  }

  private void place(int v, VmSetup vm) {
    vmStates[v] = vm.state();
    activeOn[v] = vm.state() == VmState.RUNNING ? vm.host() : NONE;
    imageOn[v] = vm.state() == VmState.SLEEPING ? vm.host() : NONE;
    migratingTo[v] = NONE;
    active.add(activeOn[v], v);
    images.add(imageOn[v], v);
    for (int r = 0; r < resources; r++) {
      demands[v * resources + r] = vm.demand().at(r);
    }
  }

  /** Takes back all that the VM's actions did. The listener is not told. */
  public void reset(int vm, VmSetup initial) {
    for (int node : new int[] {activeOn[vm], migratingTo[vm], imageOn[vm]}) {
      active.remove(node, vm);
      images.remove(node, vm);
    }
    place(vm, initial);
  }

  /** Takes back what the node's action did. The listener is not told. */
  public void reset(int node, NodeSetup initial) {
    nodeStates[node] = initial.state();
  }

  public NodeState nodeState(int node) {
    return nodeStates[node];
  }

  public VmState vmState(int vm) {
    return vmStates[vm];
  }

  /** Returns the VMs that use the node's resources. */
  public IndexSet active(int node) {
    return active.of(node);
  }

  /** Returns the VMs whose sleeping image is on the node. */
  public IndexSet images(int node) {
    return images.of(node);
  }

  /** Returns the nodes that the VM is active on: two while it migrates. */
  public IndexSet hosts(int vm) {
    if (activeOn[vm] == NONE) {
      return IndexSet.EMPTY;
    }
    IndexSet source = IndexSet.of(activeOn[vm]);
    return migratingTo[vm] == NONE ? source : source.with(migratingTo[vm]);
  }

  /**
   * Returns where the VM is active, the source if it migrates, or else where it sleeps, or NONE.
   */
  public int host(int vm) {
    return activeOn[vm] != NONE ? activeOn[vm] : imageOn[vm];
  }

  public long demand(int vm, int resource) {
    return demands[vm * resources + resource];
  }

  /** Takes back the start of an arrival, which {@link #begin} can then make again. */
  public void withdraw(Step arrival, VmState before) {
    int vm = arrival.subject();
    if (arrival.kind() == ActionKind.MIGRATE) {
      migratingTo[vm] = NONE;
    } else {
      activeOn[vm] = NONE;
    }
    if (activeOn[vm] != arrival.to()) {
      remove(active, arrival.to(), vm);
    }
    setVmState(vm, before);
  }

  public void begin(Step step) {
    int subject = step.subject();
    switch (step.kind()) {
      case BOOT_NODE -> setNodeState(subject, NodeState.BOOTING);
      case SHUTDOWN_NODE -> setNodeState(subject, NodeState.HALTING);
      case BOOT_VM, RESUME -> {
        activeOn[subject] = add(active, step.to(), subject);
        setVmState(subject, step.kind() == ActionKind.BOOT_VM ? VmState.BOOTING : VmState.RESUMING);
      }
      case MIGRATE -> {
        migratingTo[subject] = add(active, step.to(), subject);
        listener.vmChanged(subject);
      }
      case ALLOCATE -> setDemand(step, Math.max(step.amount(), demand(subject, step.resource())));
      case FORGE, SHUTDOWN_VM, SUSPEND, KILL -> {}
    }
  }

  public void finish(Step step) {
    if (step.kind().onNode()) {
      setNodeState(step.subject(), LifeCycle.nodeStateAfter(step.kind()));
    } else if (step.isAllocation()) {
      setDemand(step, step.amount());
    } else {
      finishVmAction(step.subject(), step);
    }
  }

  private void finishVmAction(int vm, Step step) {
    int left = activeOn[vm];
    if (left != step.to()) {
      remove(active, left, vm);
    }
    remove(images, imageOn[vm], vm);
    activeOn[vm] = step.to();
    migratingTo[vm] = NONE;
    imageOn[vm] = step.kind() == ActionKind.SUSPEND && left != NONE ? add(images, left, vm) : NONE;
    setVmState(vm, LifeCycle.vmStateAfter(step.kind()));
  }

  private int add(Occupants byNode, int node, int vm) {
    byNode.add(node, vm);
    listener.nodeChanged(node);
    return node;
  }

  private void remove(Occupants byNode, int node, int vm) {
    if (node != NONE) {
      byNode.remove(node, vm);
      listener.nodeChanged(node);
    }
  }

  private void setNodeState(int node, NodeState state) {
    nodeStates[node] = state;
    listener.nodeChanged(node);
  }

  private void setVmState(int vm, VmState state) {
    vmStates[vm] = state;
    listener.vmChanged(vm);
  }

  private void setDemand(Step allocation, long amount) {
    demands[allocation.subject() * resources + allocation.resource()] = amount;
    listener.vmChanged(allocation.subject());
  }
}
