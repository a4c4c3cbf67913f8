// The constraints that kube-scheduler has of its own.

/**
 * The VMs are active only inside the zones, and no zone has over maxSkew more of them than another.
 * A zone with no node does not count; one whose nodes are all offline does.
 */
topologySpread(vs <: vms, zones <<: nodes, maxSkew : int) requires maxSkew >= 1 ::=
  (!(n : nodesOf(vs)) ?(z : zones) n : z)
    & !(a, b : zones) b /= {} --> card(vmsOn(a) /\ vs) - card(vmsOn(b) /\ vs) <= maxSkew
