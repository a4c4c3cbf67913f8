#!/bin/sh
# Unpacks the distribution's python3-nova and python3-placement, and the packages that they need
# and the system lacks, into the folder $1.
set -eu

target=$1
own="Install it yourself, and name its interpreter with --option python=PATH."
[ -z "${2:-}" ] || fail "cannot fetch Nova $2: only the distribution's version is fetched" "$own"

# Release 1.0 fetched no Placement. Such a folder is completed, and stays usable meanwhile.
packages="python3-nova python3-placement"
if [ -x "$target/python" ]; then
  packages=python3-placement
  if [ -f "$target/has-placement" ]; then
    echo "Nova is already in $target"
    exit 0
  fi
fi

apt_prepare Nova "$target" "$own"
mkdir "$work/nova"
echo "Downloading $packages, with dependencies" >&2
if private_apt install --simulate python3-placement >/dev/null 2>&1; then
  touch "$work/nova/has-placement"
elif [ "$packages" != python3-placement ]; then
  echo "There is no python3-placement; going on without Placement's rules." >&2
  packages=python3-nova
fi
# shellcheck disable=SC2086 # One name a word.
apt_unpack "$work/nova/root" $packages

cat >"$work/nova/python" <<'END'
#!/bin/sh
# A Python that sees the unpacked packages before the system's.
root=$(dirname "$0")/root
for folder in "$root"/lib/*-linux-* "$root"/usr/lib/*-linux-* "$root"/usr/lib/*-linux-*/blas \
  "$root"/usr/lib/*-linux-*/lapack; do
  LD_LIBRARY_PATH=$folder${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
done
PYTHONPATH=$root/usr/lib/python3/dist-packages${PYTHONPATH:+:$PYTHONPATH}
export LD_LIBRARY_PATH PYTHONPATH
if [ -x "$root/usr/bin/python3" ]; then
  exec "$root/usr/bin/python3" -s "$@"
fi
exec /usr/bin/python3 -s "$@"
END
chmod +x "$work/nova/python"
version_in() {
  "$1/python" -c 'import importlib.metadata as m; print(m.version("nova"))'
}

if [ -x "$target/python" ]; then
  # Links add whole files only, and replace none. Another fetch may have been faster.
  cp -aln "$work/nova/root" "$target" || true
  "$target/python" -c 'import importlib.metadata as m; m.version("openstack-placement")'
  touch "$target/has-placement"
  version=$(version_in "$target")
else
  # One rename, so that the folder is either whole or absent.
  version=$(version_in "$work/nova")
  rm -rf "$target"
  mv -T "$work/nova" "$target"
fi
echo "Nova $version is in $target"
