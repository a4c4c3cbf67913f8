// What only a living kube-scheduler meets: pods that change, and preemption.

/** The API lets a pod's tolerations only grow. @helper */
onlyGainsTolerations(old : vms, new : vms) ::= !(t : tolerations(old)) t : tolerations(new)

/**
 * Label keys are looked up once, when a pod is created, and the documentation advises against
 * changing such labels afterwards.
 * @helper
 */
keepsLabelKeys(old : vms, new : vms) ::=
  (!(t : podAffinity(old)) sameLabels(old, new, matchLabelKeys(t) \/ mismatchLabelKeys(t)))
    & (!(t : podAntiAffinity(old)) sameLabels(old, new, matchLabelKeys(t) \/ mismatchLabelKeys(t)))
    & !(c : topologySpreadConstraints(old)) sameLabels(old, new, matchLabelKeys(c))

/** @helper */
sameLabels(v : vms, w : vms, labelKeys : set(string)) ::=
  !(k : labelKeys) if(has(labels(v)[k]), has(labels(w)[k]) & labels(v)[k] = labels(w)[k], ~has(labels(w)[k]))

type DisruptionBudget ::= {selector : {matchLabels : PodLabels}, disruptionsAllowed : optional(1..2147483647)}

/** A pod's priority, if it is not 0. */
attribute priority(v : vms) : optional(-1000000000..1000000000)

/** Whether a pod may preempt others, as it does by default. */
attribute preemptionPolicy(v : vms) : optional("PreemptLowerPriority" | "Never")

/** The PodDisruptionBudgets of the namespace "default", each with the disruptions that it still allows, if any. */
attribute disruptionBudgets : list(DisruptionBudget)

/** A pod's priority. */
function priorityOf(v : vms) : int ::= if(has(priority(v)), priority(v), 0)

/** How many more disruptions a budget allows. */
function allowanceOf(b : DisruptionBudget) : int ::= if(has(disruptionsAllowed(b)), disruptionsAllowed(b), 0)

/** Those of some pods that a budget covers. */
function podsUnder(b : DisruptionBudget, ws <: vms) : set(vms) ::=
  {w . w : ws, namespaceOf(w) = "default" & hasAllLabels(labels(w), matchLabels(selector(b)))}

/** Those of some victims that a budget covers which cannot take them all. */
function podsOverBudget(ws <: vms) : set(vms) ::=
  {w . w : ws, ?(b : disruptionBudgets) w : podsUnder(b, ws) & card(podsUnder(b, ws)) > allowanceOf(b)}

/** By how many pods some victims exceed the budget that they exceed most. */
function budgetExcess(ws <: vms) : int ::=
  max({0} \/ {card(podsUnder(b, ws)) - allowanceOf(b) . b : disruptionBudgets})

/** The highest priority among some victims. */
function highestPriority(ws <: vms) : int ::= max({priorityOf(w) . w : ws})

/**
 * A pod preempts only pods of lower priority, and none if its policy is Never. It prefers victims that
 * break no disruption budget. Where budgets are no reason for another choice, it prefers the victims
 * whose highest priority is lowest; within one node, that is promised only apart from budgets.
 */
placement preemption(v : vms, n : nodes, victims <: vms, instead <: vms) ::=
  (!(w : victims) priorityOf(w) < priorityOf(v) & textOr(preemptionPolicy(v), "") /= "Never")
    & (victims /= {} & instead /= {} -->
      (budgetExcess(victims) = 0 | budgetExcess(instead) > 0)
        & (highestPriority(victims) <= highestPriority(instead)
          | card(podsOverBudget(instead)) > budgetExcess(victims)
          | (nodesOf(victims) = nodesOf(instead) & ?(b : disruptionBudgets) podsUnder(b, victims \/ instead) /= {})))
