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

/** @helper A mirrored VM boots beside a usable secondary, and migrates only to it. */
keepsItsNodes(v : vms, n : nodes) ::=
  ~has(nodeFlag(n))
    & !(m : nodes) isMirror(v, m) -->
        (vmState(v) = running --> m = n)
          & (vmState(v) /= running --> m /= n & nodeState(m) = online & ~has(nodeFlag(m)))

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

/** It is on the VM's node, and on its secondary. A VM with neither is on shared storage. */
attribute localDisk(v : vms) : optional(1..100000)

function diskSize(v : vms) : int ::= if(has(localDisk(v)), localDisk(v), 0)

/** @helper */
isLocal(v : vms) ::= has(localDisk(v)) | ?(m : nodes) isMirror(v, m)

/** @helper Whether a running VM has a disk on the node. */
isLocalTo(v : vms, n : nodes) ::= isLocal(v) & (v : active(n) | isSecondary(v, n))

/** @helper A VM with a local disk migrates only to its secondary. */
followsItsDisk(v : vms, n : nodes) ::=
  keepsItsNodes(v, n) & (has(localDisk(v)) & vmState(v) = running --> isMirror(v, n))

/** @helper Whether a VM that lands on n puts a new disk on m. */
addsDisk(v : vms, n : nodes, m : nodes) ::=
  isLocal(v) & vmState(v) /= running & (m = n | isMirror(v, m))

/** @helper Whether the node has the space for its local disks, and for some more. */
hasSpace(n : nodes, more : int) ::=
  more + sum([diskSize(w) . w : vms, isLocalTo(w, n)]) <= localSpace(n)

/** A new VM's local disk fits on its nodes. A VM with one migrates only to its secondary. */
placement diskSpace(v : vms, n : nodes) ::=
  followsItsDisk(v, n) & !(m : nodes) addsDisk(v, n, m) --> hasSpace(m, diskSize(v))

attribute spindles(n : nodes) : 1..16
attribute spindleUse(v : vms) : 0..64
attribute spindlePercent : 100..3200

/** @helper Whether the node has the spindles for its local disks, and for some more. */
hasSpindles(n : nodes, more : int) ::=
  100 * (more + sum([spindleUse(w) . w : vms, isLocalTo(w, n)])) <= spindlePercent * spindles(n)

/** With a new VM's, the local disks of its nodes use no more spindles than the policy's ratio allows. */
placement spindleRatio(v : vms, n : nodes) ::=
  followsItsDisk(v, n) & !(m : nodes) addsDisk(v, n, m) --> hasSpindles(m, spindleUse(v))
