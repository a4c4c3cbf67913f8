format: 1
baseline: baseline
seed: 7
time: 2h
nodes: 3
campaigns:
  - constraints: [lonely, maxonline]
  - name: wide
    weight: 3
    scheduler: btrplace@1.10
    as: ours
    options: {repair: true, level: 1.10}
    classpath: [lib/*]
    specs: specs
    functions: [org.example]
    mode: free
    interrupt: true
    case-timeout: 2s
    restriction: continuous
    vms: 2..10
    nodes: 4
    mix: 2
    assume: "true"
    exhaustive: false
    tests: 500
    failures: 20
