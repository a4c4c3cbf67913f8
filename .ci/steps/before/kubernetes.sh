# The Kubernetes adapter's integration tests run the real servers.
sh scheduler-adapter/kubernetes/src/main/resources/dev/placecheck/fetch/kubernetes.sh \
  "${PLACECHECK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/placecheck}/kubernetes"
