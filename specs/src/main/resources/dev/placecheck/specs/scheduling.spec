// When actions may happen. These speak of the whole plan, so they fail from the initial state on.

/** The VM's actions start at tick 0. */
continuous noDelay(v : vms) ::= !(a : actions(v)) begin(a) = 0

/** The actions that change these VMs' states follow one another in list order. Migrations are free. */
continuous seq(order : list(vms)) ::=
  !(i, j : range(order)) i < j -->
    !(a : stateChanges(order[i])) !(b : stateChanges(order[j])) before(a, b)

/** The VMs' migrations do not overlap. */
continuous serialize(vs <: vms) ::=
  !(a, b : migrations(vs)) a /= b --> before(a, b) | before(b, a)

/** If both VMs migrate, the first one's migration ends no later than the second one's starts. */
continuous precedence(v : vms, w : vms) requires v /= w ::=
  !(a : migrations(v)) !(b : migrations(w)) before(a, b)

/** Whether the VM switches to its destination first, and its memory follows. @optIn */
attribute postCopy(v : vms) : optional(bool)

/** The VMs that migrate switch nodes at one tick: a post-copy migration's start, and any other's end. @version 2 */
continuous sync(vs <: vms) ::=
  !(v, w : vs) !(a : migrations(v)) !(b : migrations(w))
    if(has(postCopy(v)) & postCopy(v), begin(a), end(a)) = if(has(postCopy(w)) & postCopy(w), begin(b), end(b))

/** The VM's migration ends no later than that tick. */
continuous deadline(v : vms, tick : int) requires tick >= 0 ::=
  !(a : migrations(v)) end(a) <= tick

/** A cost: the sum of the ticks at which the actions end, allocations aside. */
function minMTTR() : int ::=
  sum([sum([end(a) . a : actions(v), kind(a) /= allocate]) . v : vms])
    + sum([sum([end(a) . a : actions(n)]) . n : nodes])

/** A cost: how long the migrations take in all, whenever they start. */
function minMigrations() : int ::= sum([end(a) - begin(a) . a : migrations(vms)])
