// @optIn
// What Ganeti's allocator and balancer check of a move, from their manuals. A VM is an instance.

attribute nodeFlag(n : nodes) : optional("drained" | "offline")

/** No VM lands on a node that is marked drained or offline. It may leave one. */
placement usableNode(v : vms, n : nodes) ::= ~has(nodeFlag(n))

attribute clusterTags : set("htools:iextags:dns" | "htools:iextags:db")
attribute instanceTags(v : vms) : set(string("dns:a", "dns:b", "db:a", "dnsmasq:a", "web:a"))

/** @helper A cluster tag htools:iextags:a makes exclusion tags of those of the form a:*. */
isExclusionTag(tag : string("dns:a")) ::=
  contains(tag, ":") & ?(own : clusterTags) pieces(own, ":")[2] = pieces(tag, ":")[0]

/** A VM lands beside none that has one of its exclusion tags. */
placement exclusionTags(v : vms, n : nodes) ::=
  !(w : active(n)) !(tag : instanceTags(v) /\ instanceTags(w)) ~isExclusionTag(tag)

attribute physicalCpus(n : nodes) : 1..256
attribute virtualCpus(v : vms) : 1..256
attribute vcpuPercent : 100..1600

/** A node's VMs have no more virtual CPUs than the policy's ratio allows of its physical ones. */
placement vcpuRatio(v : vms, n : nodes) ::=
  100 * (virtualCpus(v) + sum([virtualCpus(w) . w : active(n)])) <= vcpuPercent * physicalCpus(n)

type MirrorName ::= "a" | "b" | "c"

/** Attributes cannot name nodes, so a node has a name of its own for the VMs that are mirrored on it. */
attribute mirrorName(n : nodes) : optional(MirrorName)
  requires has(mirrorName(n)) -->
    !(m : nodes) m /= n & has(mirrorName(m)) --> mirrorName(m) /= mirrorName(n)

/** A VM is mirrored, by DRBD, if this names another node than its own. */
attribute secondaryNode(v : vms) : optional(MirrorName)

/** @helper Whether the node was given to the VM as its secondary. */
isMirror(v : vms, n : nodes) ::=
  has(secondaryNode(v)) & has(mirrorName(n)) & secondaryNode(v) = mirrorName(n) & n /= ^host(v)

/** @helper Whether the node is a running VM's secondary now: a failover swaps its two nodes. */
isSecondary(v : vms, n : nodes) ::=
  vmState(v) = running & n /= host(v)
    & (isMirror(v, n) | n = ^host(v) & ?(m : nodes) isMirror(v, m))

/** @helper A mirrored VM does not boot on its secondary, and migrates nowhere else. */
keepsItsNodes(v : vms, n : nodes) ::=
  (?(m : nodes) isMirror(v, m)) --> (isMirror(v, n) <--> vmState(v) = running)

/** @helper Whether the node has the memory for what it runs, and for some more. */
hasMemory(n : nodes, more : int) ::=
  limited(n, "mem") --> usage(active(n), "mem") + more <= capa(n, "mem")

/** The memory that fails over to one node if another fails. */
function failingOver(from : nodes, to : nodes) : int ::=
  usage({w . w : active(from), isSecondary(w, to)}, "mem")

/**
 * N+1 redundancy: the nodes of a VM that lands keep the memory to take over their mirrored VMs from
 * any one other node.
 */
placement nPlusOne(v : vms, n : nodes) ::=
  keepsItsNodes(v, n)
    & (!(p : nodes) hasMemory(n,
        failingOver(p, n) + if(p = host(v) & isSecondary(v, n), 0, cons(v, "mem"))))
    & !(s : nodes)
        (vmState(v) /= running & isMirror(v, s) --> hasMemory(s, failingOver(n, s) + cons(v, "mem")))
          & (s = host(v) & isSecondary(v, n) --> hasMemory(s, failingOver(n, s)))

attribute localSpace(n : nodes) : 0..100000

/** A VM with a local disk has it on its node, and on its secondary. Any other is on shared storage. */
attribute localDisk(v : vms) : optional(1..100000)

/** @helper Whether the node has the space for its VMs' local disks, and for some more. */
hasSpace(n : nodes, more : int) ::=
  more + sum([localDisk(w) . w : vms, has(localDisk(w)) & (w : active(n) | isSecondary(w, n))])
    <= localSpace(n)

/** A new VM's local disk fits on its nodes. A VM with one migrates only to its secondary. */
placement diskSpace(v : vms, n : nodes) ::=
  keepsItsNodes(v, n)
    & (has(localDisk(v)) & vmState(v) = running --> isMirror(v, n))
    & (has(localDisk(v)) & vmState(v) /= running -->
        !(m : nodes) m = n | isMirror(v, m) --> hasSpace(m, localDisk(v)))
