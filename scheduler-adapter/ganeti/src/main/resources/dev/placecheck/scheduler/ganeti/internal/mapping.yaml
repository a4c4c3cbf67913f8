format: 1
nodes:
  nodeFlag: /flag
  mirrorName: /mirror
  physicalCpus: /total_cpus
  localSpace: /total_disk
vms:
  instanceTags: /tags
  virtualCpus: /vcpus
  secondaryNode: /secondary
  localDisk: /disk_space_total
cluster:
  clusterTags: /cluster_tags
  vcpuPercent: {to: /ipolicy/vcpu-ratio, unit: e-2}
