# After 'removeNode N1', VM2 still waits, although an identical new VM is placed at once, on N2.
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
kind: "Node"
metadata:
  labels:
    zone: "2"
  name: "n2"
status:
  capacity:
    pods: "2147483647"
  allocatable:
    pods: "2147483647"
END
kubectl taint node n2 node.kubernetes.io/not-ready:NoSchedule- 2>/dev/null || true
kubectl apply --filename - <<'END'
---
apiVersion: "v1"
kind: "Pod"
metadata:
  name: "vm1"
spec:
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector: {}
        topologyKey: "zone"
  containers:
  - name: "vm"
    image: "never-pulled"
  schedulerName: "default-scheduler"
  terminationGracePeriodSeconds: 0
  nodeName: "n1"
END
sleep "${PAUSE:-12}"

# Event 1: submit VM2. Got: no binding.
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
END
sleep "${PAUSE:-12}"

# Event 2: removeNode N1. Got: no binding.
kubectl delete node n1
kubectl delete pod vm1 --namespace default --grace-period 0 --force
sleep "${PAUSE:-12}"

kubectl get pods --all-namespaces --output wide

# A new pod just like VM2. Got: it fits on N2.
kubectl apply --filename - <<'END'
---
apiVersion: "v1"
kind: "Pod"
metadata:
  name: "vm2-twin"
spec:
  containers:
  - name: "vm"
    image: "never-pulled"
  schedulerName: "default-scheduler"
  terminationGracePeriodSeconds: 0
END
sleep "${PAUSE:-12}"
kubectl get pods --all-namespaces --output wide
