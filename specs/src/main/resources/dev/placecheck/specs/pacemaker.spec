// @optIn
// Pacemaker's mandatory constraints, from "Pacemaker Explained". A VM is a resource.

/** The second VM ends up only where the first does: a colocation with the score INFINITY. */
discrete colocation(primary : vms, v : vms) requires v /= primary ::= hosts(v) <: hosts(primary)

attribute clusterSite(n : nodes) : string("east", "west")

/** The second VM ends up only on the site of the first: a colocation by a node attribute. */
discrete siteColocation(primary : vms, v : vms) requires v /= primary ::=
  !(n : hosts(v)) ?(m : hosts(primary)) clusterSite(n) = clusterSite(m)

/** @helper Boots are in that order, and shutdowns in reverse. A failed node has nothing to stop. */
continuous startsThenStops(first : vms, then : vms) ::=
  !(a : stateChanges(first)) !(b : stateChanges(then))
    (kind(a) = bootVM & kind(b) = bootVM --> before(a, b))
      & (kind(a) = shutdownVM & kind(b) = shutdownVM
           & (!(n : ^nodesOf({first, then})) ^nodeState(n) = online) --> before(b, a))

/**
 * A mandatory, symmetrical ordering: the second VM ends up running only if the first does, boots
 * after it and shuts down before it. Migrations are free.
 */
continuous startOrder(first : vms, then : vms) requires first /= then ::=
  ($vmState(then) = running --> $vmState(first) = running) & startsThenStops(first, then)

/** Each VM of the group ends up only where those before it do, boots after them and shuts down before them. */
continuous resourceGroup(members : list(vms)) requires card(members) >= 1 ::=
  !(i, j : range(members)) i < j -->
    $hosts(members[j]) <: $hosts(members[i]) & startsThenStops(members[i], members[j])

type NodeValue ::= string("2", "10", "-3", "4294967298", "fast", "slow")
type NodeExpression ::= {
  attribute : "grade" | "role",
  operation : "eq" | "ne" | "lt" | "lte" | "gt" | "gte" | "defined" | "not_defined",
  value : NodeValue,
  type : optional("string" | "integer")}

attribute nodeGrade(n : nodes) : NodeValue
attribute nodeRole(n : nodes) : optional(NodeValue)

/** The manual does not say how an attribute that is not defined sorts, so only the grade is ordered. */
attribute bannedWhere(v : vms) : {combine : optional("and" | "or"), expressions : list(NodeExpression)}
  requires card(expressions(bannedWhere(v))) >= 1
    & !(e : expressions(bannedWhere(v))) attribute(e) = "role" --> ~isOrdering(e)

/** @helper */
isOrdering(e : NodeExpression) ::=
  operation(e) = "lt" | operation(e) = "lte" | operation(e) = "gt" | operation(e) = "gte"

/** Below, at or above 0. Values that are no integers are compared as strings. */
function comparedWith(own : NodeValue, e : NodeExpression) : int ::=
  if(if(has(type(e)), type(e) = "integer", isOrdering(e)) & isInteger(own) & isInteger(value(e)),
     if(integer(own) < integer(value(e)), -1, if(integer(own) = integer(value(e)), 0, 1)),
     if(sortsBefore(own, value(e)), -1, if(own = value(e), 0, 1)))

/** @helper */
holdsOfValue(e : NodeExpression, own : NodeValue) ::=
  operation(e) = "defined"
    | operation(e) = "eq" & comparedWith(own, e) = 0
    | operation(e) = "ne" & comparedWith(own, e) /= 0
    | operation(e) = "lt" & comparedWith(own, e) < 0
    | operation(e) = "lte" & comparedWith(own, e) <= 0
    | operation(e) = "gt" & comparedWith(own, e) > 0
    | operation(e) = "gte" & comparedWith(own, e) >= 0

/** @helper */
holdsOfNode(e : NodeExpression, n : nodes) ::=
  (attribute(e) = "grade" --> holdsOfValue(e, nodeGrade(n)))
    & (attribute(e) = "role" & has(nodeRole(n)) --> holdsOfValue(e, nodeRole(n)))
    & (attribute(e) = "role" & ~has(nodeRole(n)) --> operation(e) = "ne" | operation(e) = "not_defined")

/** The VM ends up on no node of which its rule is true: a location rule with the score -INFINITY. */
discrete locationRule(v : vms) ::=
  !(n : hosts(v))
    (?(e : expressions(bannedWhere(v))) ~holdsOfNode(e, n))
      & (has(combine(bannedWhere(v))) & combine(bannedWhere(v)) = "or"
           --> !(e : expressions(bannedWhere(v))) ~holdsOfNode(e, n))
