// Where VMs may be active. A VM that boots, resumes or stops is active on its node, one that
// migrates is active on two, and one that sleeps on none.

/** The VM is active on no node of ns. */
ban(v : vms, ns <: nodes) ::= hosts(v) /\ ns = {}

/** The VM is active on no node outside ns. */
fence(v : vms, ns <: nodes) ::= hosts(v) <: ns

/** No two of the VMs are active on one node. */
spread(vs <: vms) ::= !(v : vs) colocated(v) /\ vs <: {v}

/** When two or more of the VMs are active, they are all on one node and on no other. */
gather(vs <: vms) ::=
  card({v . v : vs, hosts(v) /= {}}) >= 2 --> card(nodesOf(vs)) = 1

/** A node that one of the VMs is active on has no other active VM than these. */
lonely(vs <: vms) ::= !(v : vs) colocated(v) <: vs

/** The nodes that the VMs are active on, if any, lie in one group. */
discrete among(vs <: vms, groups <<: nodes) ::=
  nodesOf(vs) = {} | ?(g : groups) nodesOf(vs) <: g

/** The nodes that the VMs are active on, if any, lie in one group with those that they started on. */
continuous among(vs <: vms, groups <<: nodes) ::=
  nodesOf(vs) = {} | ?(g : groups) nodesOf(vs) \/ ^nodesOf(vs) <: g

/** No node has active VMs of two groups. */
split(vmGroups <<: vms) ::=
  !(a, b : vmGroups) a /= b --> nodesOf(a) /\ nodesOf(b) = {}

/** Each group of VMs keeps to one group of nodes, which no other group of VMs uses. */
splitAmong(vmGroups <<: vms, groups <<: nodes) ::=
  (!(vs : vmGroups) among(vs, groups))
    & !(g : groups) card({vs . vs : vmGroups, nodesOf(vs) /\ g /= {}}) <= 1

/** A VM that starts running is never active on another node. */
continuous root(v : vms) ::= ^vmState(v) = running --> hosts(v) <: ^hosts(v)

/** No VM enters the node, and those that it hosts at the start are never active elsewhere. */
continuous quarantine(n : nodes) ::=
  active(n) <: ^hosted(n) & !(v : ^hosted(n)) hosts(v) <: {n}
