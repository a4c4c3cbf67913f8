// The constraints that kube-scheduler has of its own.
