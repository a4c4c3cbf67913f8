format: 1
rules: [locationRule]
nodes:
  clusterSite: /attributes/site
  nodeGrade: /attributes/grade
  nodeRole: /attributes/role
vms:
  bannedWhere:
    to: /location/locationRule
    fields:
      combine: /boolean-op
