// The limits that OpenStack Nova has of its own.

/** No node has more than nb of the VMs active on it: Nova's max_server_per_host. */
maxServerPerHost(vs <: vms, nb : int) requires nb >= 1 ::=
  !(n : nodes) card(active(n) /\ vs) <= nb

/**
 * At most nb VMs do heavy I/O on the node: Nova's max_io_ops_per_host. A VM does while it boots,
 * resumes or migrates there. A busy one, such as one that is being snapshotted, does throughout.
 */
continuous maxIoOpsPerHost(n : nodes, busy <: vms, nb : int) requires nb >= 0 ::=
  card({v . v : active(n), v : busy | vmState(v) /= running | host(v) /= n}) <= nb

/** If the VM lands on a node, all of the others started there: Nova's same_host hint. */
discrete sameHost(v : vms, others <: vms)
  requires v /: others & (!(w : others) vmState(w) = running) ::=
  !(n : hosts(v) - ^hosts(v)) others <: ^active(n)
