# After 'stop VM1', VM3 still waits, although an identical new VM is placed at once, on N1.
# Seen with kube-scheduler 1.34.3. A VM is a pod.
#
# Run this with sh, on a cluster that has no other node and no node controller. It waits PAUSE seconds
# after each step, which must be longer than the scheduler's longest back-off.
set -e

# The start.
kubectl apply --filename - <<'END'
---
apiVersion: "v1"
kind: "Namespace"
metadata:
  name: "default"
---
apiVersion: "v1"
kind: "ServiceAccount"
metadata:
  name: "default"
  namespace: "default"
END
kubectl apply --filename - <<'END'
---
apiVersion: "v1"
kind: "Node"
metadata:
  labels:
    zone: "2"
  name: "n1"
status:
  capacity:
    pods: "2147483647"
  allocatable:
    pods: "2147483647"
END
kubectl taint node n1 node.kubernetes.io/not-ready:NoSchedule- 2>/dev/null || true
kubectl apply --filename - <<'END'
---
apiVersion: "v1"
kind: "Pod"
metadata:
  name: "vm1"
spec:
  containers:
  - name: "vm"
    image: "never-pulled"
  schedulerName: "default-scheduler"
  terminationGracePeriodSeconds: 0
  nodeName: "n1"
END
kubectl apply --filename - <<'END'
---
apiVersion: "v1"
kind: "Pod"
metadata:
  name: "vm2"
spec:
  containers:
  - name: "vm"
    image: "never-pulled"
  schedulerName: "default-scheduler"
  terminationGracePeriodSeconds: 0
  nodeName: "n1"
END
sleep "${PAUSE:-12}"

# Event 1: submit VM3. Got: no binding.
kubectl apply --filename - <<'END'
---
apiVersion: "v1"
kind: "Pod"
metadata:
  name: "vm3"
spec:
  topologySpreadConstraints:
  - labelSelector:
      matchExpressions:
      - key: "app"
        operator: "DoesNotExist"
    maxSkew: 2
    minDomains: 2
    topologyKey: "zone"
    whenUnsatisfiable: "DoNotSchedule"
  containers:
  - name: "vm"
    image: "never-pulled"
  schedulerName: "default-scheduler"
  terminationGracePeriodSeconds: 0
END
sleep "${PAUSE:-12}"

# Event 2: stop VM1. Got: no binding.
kubectl delete pod vm1 --namespace default --grace-period 3600 --wait=false
sleep "${PAUSE:-12}"

kubectl get pods --all-namespaces --output wide

# A new pod just like VM3. Got: it fits on N1.
kubectl apply --filename - <<'END'
---
apiVersion: "v1"
kind: "Pod"
metadata:
  name: "vm3-twin"
spec:
  topologySpreadConstraints:
  - labelSelector:
      matchExpressions:
      - key: "app"
        operator: "DoesNotExist"
    maxSkew: 2
    minDomains: 2
    topologyKey: "zone"
    whenUnsatisfiable: "DoNotSchedule"
  containers:
  - name: "vm"
    image: "never-pulled"
  schedulerName: "default-scheduler"
  terminationGracePeriodSeconds: 0
END
sleep "${PAUSE:-12}"
kubectl get pods --all-namespaces --output wide
