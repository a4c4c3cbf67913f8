// What kube-scheduler asks of the pods around a node: affinities and spreading.

type PodLabelKey ::= string("app", "tier")
type PodLabelValue ::= string("a", "b")
type PodLabels ::= map(PodLabelKey, PodLabelValue)
type NamespaceName ::= string("default", "team")
type LabelSelector ::= {
  matchLabels : PodLabels,
  matchExpressions : list({
    key : PodLabelKey,
    operator : "In" | "NotIn" | "Exists" | "DoesNotExist",
    values : list(PodLabelValue)
  })
}
type PodAffinityTerm ::= {
  topologyKey : NodeLabelKey,
  labelSelector : optional(LabelSelector),
  namespaces : list(NamespaceName),
  namespaceSelector : optional(LabelSelector),
  matchLabelKeys : set(PodLabelKey),
  mismatchLabelKeys : set(PodLabelKey)
}

/** A pod's labels. */
attribute labels(v : vms) : PodLabels

/** A pod's namespace, if it is not "default". */
attribute namespace(v : vms) : optional(NamespaceName)

/** The labels of Kubernetes namespaces. Each one, listed or not, also has its name as kubernetes.io/metadata.name. */
attribute namespaces : list({name : NamespaceName, labels : PodLabels})
  requires card({name(s) . s : namespaces}) = card(namespaces)

/** The terms of a pod's required affinity to other pods. */
attribute podAffinity(v : vms) : list(PodAffinityTerm)
  requires !(t : podAffinity(v)) isLegalAffinityTerm(v, t)

/** The terms of a pod's required anti-affinity to other pods. */
attribute podAntiAffinity(v : vms) : list(PodAffinityTerm)
  requires !(t : podAntiAffinity(v)) isLegalAffinityTerm(v, t)

/** @helper */
isLegalSelector(s : optional(LabelSelector)) ::=
  has(s) --> !(e : matchExpressions(s)) valuesSuitOperator(operator(e), values(e))

/**
 * Label keys come with a selector that does not name them, but for what the API server adds to it
 * when it stores the pod: the key, that operator and the pod's own value.
 * @helper
 */
labelKeysSuitSelector(v : vms, labelKeys : set(string), op : string, s : optional(LabelSelector)) ::=
  !(k : labelKeys)
    has(s) & k /: keys(matchLabels(s))
      & !(e : matchExpressions(s))
        key(e) = k --> has(labels(v)[k]) & operator(e) = op & values(e) = [labels(v)[k]]

/** @helper */
isLegalAffinityTerm(v : vms, t : PodAffinityTerm) ::=
  isLegalSelector(labelSelector(t))
    & isLegalSelector(namespaceSelector(t))
    & matchLabelKeys(t) /\ mismatchLabelKeys(t) = {}
    & labelKeysSuitSelector(v, matchLabelKeys(t), "In", labelSelector(t))
    & labelKeysSuitSelector(v, mismatchLabelKeys(t), "NotIn", labelSelector(t))

/** A pod's namespace. */
function namespaceOf(v : vms) : string ::= textOr(namespace(v), "default")

/** An empty selector matches every pod, and an absent one none. @helper */
selectorMatchesPod(s : optional(LabelSelector), w : vms) ::=
  has(s)
    & hasAllLabels(labels(w), matchLabels(s))
    & !(e : matchExpressions(s)) labelMeets(labels(w)[key(e)], operator(e), values(e))

/** Pod w's labels are In, or NotIn, those that pod v has of some keys. @helper */
labelsCompare(v : vms, labelKeys : set(string), op : string, w : vms) ::=
  !(k : labelKeys) has(labels(v)[k]) --> labelMeets(labels(w)[k], op, [labels(v)[k]])

/** @helper */
namespaceMeets(space : string, k : string, op : string, operands : list(string)) ::=
  if(k = "kubernetes.io/metadata.name",
    labelMeets(space, op, operands),
    if(?(s : namespaces) name(s) = space,
      ?(s : namespaces) name(s) = space & labelMeets(labels(s)[k], op, operands),
      op : {"NotIn", "DoesNotExist"}))

/** @helper */
selectorMatchesNamespace(s : LabelSelector, space : string) ::=
  (!(k : keys(matchLabels(s))) namespaceMeets(space, k, "In", [matchLabels(s)[k]]))
    & !(e : matchExpressions(s)) namespaceMeets(space, key(e), operator(e), values(e))

/** Term t of pod v speaks of pod w. @helper */
termSelectsPod(v : vms, t : PodAffinityTerm, w : vms) ::=
  selectorMatchesPod(labelSelector(t), w)
    & labelsCompare(v, matchLabelKeys(t), "In", w)
    & labelsCompare(v, mismatchLabelKeys(t), "NotIn", w)
    & (namespaceOf(w) : namespaces(t)
      | if(has(namespaceSelector(t)),
        selectorMatchesNamespace(namespaceSelector(t), namespaceOf(w)),
        namespaces(t) = [] & namespaceOf(w) = namespaceOf(v)))

/** The nodes of the pods that term t of pod v speaks of. */
function nodesOfSelectedPods(v : vms, t : PodAffinityTerm) : set(nodes) ::=
  {m . m : nodes, ?(w : active(m)) termSelectsPod(v, t, w)}

/** The values that some nodes have for a topology key. */
function topologyDomains(ns <: nodes, k : string) : set(string) ::= {labels(m)[k] . m : ns, has(labels(m)[k])}

/** The topology domains of the pods that term t of pod v speaks of. */
function domainsOfSelectedPods(v : vms, t : PodAffinityTerm) : set(string) ::=
  topologyDomains(nodesOfSelectedPods(v, t), topologyKey(t))

/** The running pods that have an anti-affinity to a pod. */
function podsRepelling(v : vms) : set(vms) ::=
  {w . w : vmsOn(nodes), ?(t : podAntiAffinity(w)) termSelectsPod(w, t, v)}

/** @helper */
isInDomains(n : nodes, k : string, domains : set(string)) ::= has(labels(n)[k]) & labels(n)[k] : domains

/**
 * A pod lands only in a topology domain that has a matching pod for each term of its affinity, and
 * none for any term of its anti-affinity, nor a pod whose anti-affinity matches it. A pod that matches
 * all its own affinity terms may be the first of its group: a term that matches no pod in the cluster
 * then asks only for its topology key.
 */
placement interPodAffinity(v : vms, n : nodes) ::=
  (!(t : podAffinity(v))
    isInDomains(n, topologyKey(t), domainsOfSelectedPods(v, t))
      | (has(labels(n)[topologyKey(t)])
        & nodesOfSelectedPods(v, t) = {}
        & !(own : podAffinity(v)) termSelectsPod(v, own, v)))
    & (!(t : podAntiAffinity(v)) ~isInDomains(n, topologyKey(t), domainsOfSelectedPods(v, t)))
    & !(w : podsRepelling(v)) !(t : podAntiAffinity(w))
      ~(isInDomains(n, topologyKey(t), topologyDomains(hosts(w), topologyKey(t))) & termSelectsPod(w, t, v))

type TopologySpreadConstraint ::= {
  topologyKey : NodeLabelKey,
  maxSkew : 1..2147483647,
  whenUnsatisfiable : "DoNotSchedule" | "ScheduleAnyway",
  labelSelector : optional(LabelSelector),
  minDomains : optional(1..2147483647),
  nodeAffinityPolicy : optional("Honor" | "Ignore"),
  nodeTaintsPolicy : optional("Honor" | "Ignore"),
  matchLabelKeys : set(PodLabelKey)
}

/** A pod's topology spread constraints. */
attribute topologySpreadConstraints(v : vms) : list(TopologySpreadConstraint)
  requires card({[topologyKey(c), whenUnsatisfiable(c)] . c : topologySpreadConstraints(v)})
      = card(topologySpreadConstraints(v))
    & !(c : topologySpreadConstraints(v))
      (has(minDomains(c)) --> whenUnsatisfiable(c) = "DoNotSchedule")
        & isLegalSelector(labelSelector(c))
        & labelKeysSuitSelector(v, matchLabelKeys(c), "In", labelSelector(c))

/** The spread constraints that can keep a pod off a node. */
function hardSpreadConstraints(v : vms) : list(TopologySpreadConstraint) ::=
  [c . c : topologySpreadConstraints(v), whenUnsatisfiable(c) = "DoNotSchedule"]

/** @helper */
hasSpreadKeys(v : vms, n : nodes) ::= !(c : hardSpreadConstraints(v)) has(labels(n)[topologyKey(c)])

/** The nodes that count for spread constraint c of pod v. */
function spreadNodes(v : vms, c : TopologySpreadConstraint) : set(nodes) ::=
  {m . m : nodes,
    hasSpreadKeys(v, m)
      & (textOr(nodeAffinityPolicy(c), "Honor") = "Honor" --> nodeAffinity(v, m))
      & (textOr(nodeTaintsPolicy(c), "Ignore") = "Honor" --> toleratesTaintsOf(v, m))}

/** Spread constraint c of pod v counts pod w. A terminating pod does not count. @helper */
spreadCountsPod(v : vms, c : TopologySpreadConstraint, w : vms) ::=
  namespaceOf(w) = namespaceOf(v)
    & ~stopping(w)
    & selectorMatchesPod(labelSelector(c), w)
    & labelsCompare(v, matchLabelKeys(c), "In", w)

/** How many pods spread constraint c of pod v counts in a topology domain. */
function podsInDomain(v : vms, c : TopologySpreadConstraint, domain : string) : int ::=
  sum([card({w . w : active(m), spreadCountsPod(v, c, w)})
    . m : spreadNodes(v, c), labels(m)[topologyKey(c)] = domain])

/** The global minimum: the fewest pods in a domain that counts, or 0 with fewer domains than minDomains. */
function fewestPodsInDomain(v : vms, c : TopologySpreadConstraint) : int ::=
  if(card(topologyDomains(spreadNodes(v, c), topologyKey(c))) < if(has(minDomains(c)), minDomains(c), 1),
    0,
    min({podsInDomain(v, c, domain) . domain : topologyDomains(spreadNodes(v, c), topologyKey(c))}))

/** The pod's spread constraints allow the node, whatever its node affinity and tolerations say. @helper */
keepsSkew(v : vms, n : nodes) ::=
  hasSpreadKeys(v, n)
    & !(c : hardSpreadConstraints(v))
      podsInDomain(v, c, labels(n)[topologyKey(c)]) + if(spreadCountsPod(v, c, v), 1, 0)
        - fewestPodsInDomain(v, c) <= maxSkew(c)

/**
 * A pod lands only on a node that has the topology keys of its DoNotSchedule constraints, and whose
 * domain then has at most maxSkew more matching pods than the emptiest. The node must also suit the
 * pod's node affinity and tolerations, which the inclusion policies read.
 */
placement podTopologySpread(v : vms, n : nodes) ::=
  nodeAffinity(v, n) & toleratesTaintsOf(v, n) & keepsSkew(v, n)
