# Where the attributes of the catalogue's Kubernetes rules live in a Node, a Pod and a Namespace.
# Lists that share a target are put end to end.
format: 1
rules: [taintToleration, nodeAffinity, nodePorts, nodeResourcesFit, interPodAffinity, podTopologySpread]
nodes:
  nodeName: /metadata/name
  labels: /metadata/labels
  taints: /spec/taints
  unschedulable: /spec/unschedulable
  allocatable:
    to: /status/allocatable
    fields: {cpu: {to: /cpu, unit: m}}
vms:
  namespace: /metadata/namespace
  labels: /metadata/labels
  tolerations: /spec/tolerations
  nodeSelector: /spec/nodeSelector
  nodeSelectorTerms: /spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms
  podAffinity: /spec/affinity/podAffinity/requiredDuringSchedulingIgnoredDuringExecution
  podAntiAffinity: /spec/affinity/podAntiAffinity/requiredDuringSchedulingIgnoredDuringExecution
  topologySpreadConstraints: /spec/topologySpreadConstraints
  priority: /spec/priority
  preemptionPolicy: /spec/preemptionPolicy
  hostNetwork: /spec/hostNetwork
  containerPorts: /spec/containers
  initContainerPorts: /spec/initContainers
  containers:
    to: /spec/containers
    fields:
      resources:
        to: /resources
        fields:
          requests: {to: /requests, fields: {cpu: {to: /cpu, unit: m}}}
          limits: {to: /limits, fields: {cpu: {to: /cpu, unit: m}}}
  initContainers:
    to: /spec/initContainers
    fields:
      resources:
        to: /resources
        fields:
          requests: {to: /requests, fields: {cpu: {to: /cpu, unit: m}}}
          limits: {to: /limits, fields: {cpu: {to: /cpu, unit: m}}}
  overhead:
    to: /spec/overhead
    fields: {cpu: {to: /cpu, unit: m}}
cluster:
  namespaces:
    to: /namespaces
    fields: {name: /metadata/name, labels: /metadata/labels}
  disruptionBudgets:
    to: /budgets
    fields: {selector: /spec/selector, disruptionsAllowed: /status/disruptionsAllowed}
eviction: preemption
changes:
  nodes.labels: true
  nodes.taints: true
  nodes.unschedulable: true
  nodes.allocatable: true
  vms.labels: keepsLabelKeys
  vms.tolerations: onlyGainsTolerations
  cluster.namespaces: true
  cluster.disruptionBudgets: true
