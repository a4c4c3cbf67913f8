# placecheck nightly campaign.yaml --record
format: 1
baseline: baseline
time: 2h

# What stands here holds for every campaign that does not say otherwise.
scheduler: btrplace

campaigns:
  - name: everything
    weight: 4

  - name: larger-clusters
    constraints: [spread, lonely, among, maxOnline, runningCapacity]
    vms: 8..20
    nodes: 4..8

  - name: own-plans
    mode: free
