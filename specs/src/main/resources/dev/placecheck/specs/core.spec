// The core rules: they hold in every state of every plan.

/** A node that is not online hosts nothing, not even a sleeping image. */
noVMsOnOfflineNodes ::=
  !(n : nodes) nodeState(n) /= online --> card(hosted(n)) = 0

/** A running VM was initially ready, running or sleeping. */
toRunning ::=
  !(v : vms) vmState(v) = running --> ^vmState(v) : {ready, running, sleeping}

/** A ready VM was initially init, ready or running. */
toReady ::=
  !(v : vms) vmState(v) = ready --> ^vmState(v) : {init, ready, running}

/** A sleeping VM was initially running or sleeping. */
toSleeping ::=
  !(v : vms) vmState(v) = sleeping --> ^vmState(v) : {running, sleeping}

/** A node's active VMs use no more of a resource than it has, unless a constraint lifts that. */
capacity ::=
  !(n : nodes) !(r : resources)
    limited(n, r) & ~lifted(n, r) --> usage(active(n), r) <= capa(n, r)
