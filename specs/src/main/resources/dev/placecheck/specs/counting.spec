// Limits on numbers of nodes and VMs, and on resources.

/** At most nb of the nodes are powered: booting, online or halting. */
maxOnline(ns <: nodes, nb : int) requires nb >= 0 ::=
  card({n . n : ns, nodeState(n) /= offline}) <= nb

/** At most nb VMs are active on the nodes. One that migrates between two of them counts once. */
runningCapacity(ns <: nodes, nb : int) requires nb >= 0 ::=
  card(vmsOn(ns)) <= nb

/** The VMs active on the nodes use at most qty. One that migrates between two of them counts once. */
resourceCapacity(ns <: nodes, r : resources, qty : int) requires qty >= 0 ::=
  usage(vmsOn(ns), r) <= qty

/** The node's active VMs may use that percentage of its capacity, rounded down, and no more. */
overbook(n : nodes, r : resources, percent : int) requires percent >= 100 lifts(n, r) ::=
  limited(n, r) --> usage(active(n), r) <= capa(n, r) * percent / 100

/** If the VM ends up running, it has at least qty. */
discrete preserve(v : vms, r : resources, qty : int) requires qty >= 0 ::=
  vmState(v) = running --> cons(v, r) >= qty
