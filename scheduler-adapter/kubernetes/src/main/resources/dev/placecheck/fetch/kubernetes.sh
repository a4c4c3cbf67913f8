#!/bin/sh
# Fetches etcd, kube-apiserver and kube-scheduler from conda-forge into FOLDER/VERSION.
# Usage: sh kubernetes.sh FOLDER [VERSION]
set -eu

folder=${1:?usage: sh kubernetes.sh FOLDER [VERSION]}
version=${2:-1.34.3}
version=${version#v}
target=$folder/$version

fail() {
  printf '%s\n%s\n' "$1" "$2" >&2
  exit 2
}

is_whole() {
  [ -x "$target/etcd" ] && [ -x "$target/kube-apiserver" ] && [ -x "$target/kube-scheduler" ]
}

case $version in
  *[!0-9.]* | *..* | *.*.*.*) false ;;
  [0-9]*.*.*[0-9]) true ;;
  *) false ;;
esac || fail "'$version' is not a version of Kubernetes" "Write all three numbers, such as 1.34.3."

if is_whole; then
  echo "Kubernetes $version is already in $target"
  exit 0
fi

installer=$(command -v micromamba || command -v mamba || command -v conda) ||
  fail "fetching Kubernetes needs micromamba, mamba or conda, and none is on the PATH" \
    "Install one. micromamba is a single file that needs no root: https://mamba.readthedocs.io"

mkdir -p "$folder"
scratch=$(mktemp -d "$folder/.fetching.XXXXXX")
scratch=$(cd "$scratch" && pwd)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM HUP

echo "Fetching Kubernetes $version and etcd from conda-forge" >&2
# The installer reads the user's settings, but keeps its caches and list of environments here.
for settings in .condarc .mambarc .netrc .config; do
  [ ! -e "${HOME:-}/$settings" ] || ln -s "${HOME:-}/$settings" "$scratch/"
done
HOME=$scratch XDG_CACHE_HOME=$scratch/cache MAMBA_ROOT_PREFIX=$scratch/root \
  CONDA_PKGS_DIRS=$scratch/packages \
  "$installer" create --yes --quiet --prefix "$scratch/env" --override-channels \
  --channel conda-forge "kubernetes-server==$version" 'etcd>=3.4.16' >&2 ||
  fail "could not fetch Kubernetes $version from conda-forge" \
    "Check the network, and the versions that '${installer##*/} search -c conda-forge kubernetes-server' lists."

mkdir "$scratch/$version"
for program in etcd kube-apiserver kube-scheduler; do
  cp "$scratch/env/bin/$program" "$scratch/$version/"
  "$scratch/$version/$program" --version >/dev/null ||
    fail "the fetched $program does not run on this machine" "Try another version."
done

# One rename makes the folder appear whole. Another fetch may have been quicker.
if ! is_whole; then
  rm -rf "$target"
  mv "$scratch/$version" "$folder/"
fi
echo "Kubernetes $version is in $target"
