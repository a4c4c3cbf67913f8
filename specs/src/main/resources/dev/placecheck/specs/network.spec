// How a running VM gets to another node: over the network, or as a copy.

/** Megabits a second. A tick is a second. */
type Bandwidth ::= 100..1000000

type SwitchName ::= string("s1", "s2", "s3")

/** The most that the core switch carries. Without it, the core blocks nothing. */
attribute coreCapacity : optional(Bandwidth)

/** The other switches. Each has a link to its parent, or else to the core; a parent has no parent. */
attribute switches : map(SwitchName,
    {uplink : Bandwidth, parent : optional(SwitchName), throughput : optional(Bandwidth)})
  requires !(s : keys(switches)) has(parent(switches[s])) -->
    has(switches[parent(switches[s])]) & ~has(parent(switches[parent(switches[s])]))

/** The switch that the node is linked to. Without it, that is the core. */
attribute switch(n : nodes) : optional(SwitchName) requires has(switches[switch(n)])

/** The capacity of the node's link. */
attribute link(n : nodes) : Bandwidth

/** The megabytes that a migration must send. Without it, a migration may take any time. */
attribute memUsed(v : vms) : optional(1..16777216)

/** What a migration takes of each link and switch on its route. Without it, all that the route gives. */
attribute bandwidth(a : actions) : optional(Bandwidth) requires kind(a) = migrate

/** The switches between a node and the core. */
function switchesAbove(n : nodes) : set(string) ::=
  if(has(switch(n)),
    {switch(n)} \/ {parent(switches[s]) . s : {switch(n)}, has(parent(switches[s]))}, {})

/** The switches whose uplinks the VM's migration goes up. */
function switchesLeft(v : vms) : set(string) ::= switchesAbove(^host(v)) - switchesAbove($host(v))

/** The switches whose uplinks it comes down. */
function switchesEntered(v : vms) : set(string) ::= switchesAbove($host(v)) - switchesAbove(^host(v))

/** The switches above both of its ends. If there is none, it crosses the core. */
function switchesShared(v : vms) : set(string) ::= switchesAbove(^host(v)) /\ switchesAbove($host(v))

/** The switches of limited throughput that it crosses, the core aside. It turns at the lowest shared one. */
function switchesCrossed(v : vms) : set(string) ::=
  {s . s : switchesAbove(^host(v)) \/ switchesAbove($host(v)),
    has(throughput(switches[s]))
      & ~?(t : switchesShared(v)) has(parent(switches[t])) & parent(switches[t]) = s}

/** The least capacity on the route of the VM's migration. */
function routeBandwidth(v : vms) : int ::=
  min({link(^host(v)), link($host(v))}
    \/ {uplink(switches[s]) . s : switchesLeft(v) \/ switchesEntered(v)}
    \/ {throughput(switches[s]) . s : switchesCrossed(v)}
    \/ if(has(coreCapacity) & switchesShared(v) = {}, {coreCapacity}, {}))

/** The total bandwidth of the VMs' migrations. */
function traffic(vs <: vms) : int ::=
  sum([sum([if(has(bandwidth(a)), bandwidth(a), routeBandwidth(v)) . a : migrations(v)]) . v : vs])

/** A quotient, to the nearest whole number. */
function roundedQuotient(a : int, b : int) : int ::= (2 * a + b) / (2 * b)

/**
 * How long an idle VM takes to migrate. A byte costs 9 bits. The VM rewrites the same 5 MB every 2
 * seconds, and what it rewrote during the first pass is sent again, with the bandwidth that is left.
 */
function transferTicks(megabytes : int, rate : int) : int ::=
  max(1, if(9 * megabytes > 2 * rate,
    roundedQuotient(9 * megabytes * (2 * rate - 45) + 90 * rate, rate * (2 * rate - 45)),
    roundedQuotient(18 * megabytes, 2 * rate - 45)))

/** Those VMs' migrations overrun no link and no switch together. @helper */
continuous networkCarries(moving <: vms, duplex : bool) ::=
  (has(coreCapacity) --> traffic({w . w : moving, switchesShared(w) = {}}) <= coreCapacity)
    & !(v : moving)
      traffic({w . w : moving, ^host(w) = ^host(v) | ~duplex & $host(w) = ^host(v)}) <= link(^host(v))
        & traffic({w . w : moving, $host(w) = $host(v) | ~duplex & ^host(w) = $host(v)}) <= link($host(v))
        & (!(s : switchesLeft(v))
          traffic({w . w : moving, s : switchesLeft(w) | ~duplex & s : switchesEntered(w)}) <= uplink(switches[s]))
        & (!(s : switchesEntered(v))
          traffic({w . w : moving, s : switchesEntered(w) | ~duplex & s : switchesLeft(w)}) <= uplink(switches[s]))
        & !(s : switchesCrossed(v))
          traffic({w . w : moving, s : switchesCrossed(w)}) <= throughput(switches[s])

/**
 * A migration lasts as long as its VM's memory takes at its bandwidth, and no link or switch is ever
 * overrun. A duplex link has its whole capacity in each direction.
 */
continuous network(duplex : bool) ::=
  (!(v : vms) !(a : migrations(v))
    has(memUsed(v)) --> end(a) - begin(a) = transferTicks(memUsed(v), traffic({v})))
    & networkCarries({v . v : vms, card(hosts(v)) = 2}, duplex)

/** Whether a copy may take the VM's place. */
attribute clone(v : vms) : optional(bool)

/** What a copy of the VM is forged from. */
attribute template(v : vms) : optional(string("small", "large"))

/**
 * A migration that has it is a re-instantiation. A copy is forged for so many ticks before it, and
 * boots for so many from its start. For the rest of it, the original shuts down.
 */
attribute copy(a : actions) : optional({forging : 1..3600, booting : 1..3600}) requires kind(a) = migrate

/**
 * One of the VMs is re-instantiated only if it may be cloned and has a template, and with time to
 * forge the copy, to boot it, and then to shut the original down.
 */
continuous cloning(vs <: vms) ::=
  !(v : vs) !(a : migrations(v)) has(copy(a)) -->
    has(clone(v)) & clone(v) & has(template(v))
      & forging(copy(a)) <= begin(a) & begin(a) + booting(copy(a)) < end(a)
