format: 1
nodes:
  nodeFlag: /flag
  mirrorName: /mirror
  physicalCpus: /total_cpus
  localSpace: /total_disk
  spindles: /ndparams/spindle_count
vms:
  instanceTags: /tags
  virtualCpus: /vcpus
  secondaryNode: /secondary
  localDisk: /disk_space_total
  spindleUse: /spindle_use
cluster:
  clusterTags: /cluster_tags
  vcpuPercent: {to: /ipolicy/vcpu-ratio, unit: e-2}
  spindlePercent: {to: /ipolicy/spindle-ratio, unit: e-2}
