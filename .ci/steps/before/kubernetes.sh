# The Kubernetes adapter's integration tests run the real servers.
sh scheduler-adapter/kubernetes/src/main/resources/dev/placecheck/fetch/kubernetes.sh \
  "${PLACECHECK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/placecheck}/kubernetes"

# One of them runs an exported scenario's steps.
kubectl=${PLACECHECK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/placecheck}/kubectl
[ -x "$kubectl/bin/kubectl" ] || micromamba create -y -q -p "$kubectl" -c conda-forge kubernetes-client
