# What a fetch script may call to unpack the distribution's packages. It installs nothing, runs no
# package's scripts and needs no root.

fail() {
  printf '%s\n%s\n' "$1" "$2" >&2
  exit 2
}

# apt_prepare NAME FOLDER ADVICE: makes $work beside the folder, with package lists of its own.
apt_prepare() {
  for tool in apt-get dpkg-deb; do
    command -v "$tool" >/dev/null || fail "cannot fetch $1: this system has no $tool" "$3"
  done
  mkdir -p "$(dirname "$2")"
  work=$(mktemp -d "$2.partial.XXXXXX")
  work=$(cd "$work" && pwd)
  trap 'rm -rf "$work"' EXIT
  trap 'exit 1' HUP INT TERM
  mkdir -p "$work/lists/partial" "$work/cache/archives/partial" "$work/debs"

  # The user's sources, proxies and other settings apply. Hooks and caches do not, as they write to
  # the system.
  cat >"$work/apt.conf" <<'END'
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
#clear DPkg::Pre-Invoke;
#clear DPkg::Post-Invoke;
#clear DPkg::Pre-Install-Pkgs;
Debug::NoLocking "true";
Dir::Cache::archives "archives/";
Dir::Cache::pkgcache "pkgcache.bin";
Dir::Cache::srcpkgcache "srcpkgcache.bin";
Acquire::Languages "none";
Acquire::Retries "3";
END
  private_apt update >&2 || echo "Some package lists are missing; going on with the others." >&2
}

private_apt() {
  apt-get -c "$work/apt.conf" -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" \
    -o "Dir::State::extended_states=$work/extended_states" -o "Dir::Log=$work" \
    -o "APT::Sandbox::User=$(id -un)" -qq "$@"
}

# apt_unpack ROOT PACKAGE...: unpacks them, and those that they need and the system lacks.
apt_unpack() {
  root=$1
  shift
  plan=$(private_apt install --simulate --reinstall --no-install-recommends "$@") || {
    echo "$plan" >&2
    exit 1
  }
  # Unlike "install --download-only", this also copies from a mirror that is a folder.
  # shellcheck disable=SC2046 # One name a word.
  (cd "$work/debs" && private_apt download $(echo "$plan" | awk '$1 == "Inst" { print $2 }') >&2)
  echo "Unpacking" >&2
  mkdir -p "$root"
  for package in "$work"/debs/*.deb; do
    case ${package##*/} in
      libc6_*) ;; # It only works with the loader of its own version.
      *) dpkg-deb --extract "$package" "$root" ;;
    esac
  done
}

# fetch_debian NAME PACKAGE FOLDER [VERSION]: the whole fetch of a scheduler that is one package.
fetch_debian() {
  own="Build or install it yourself, and name it with --option prefix=FOLDER."
  [ -z "${4:-}" ] || fail "cannot fetch $1 $4: only the distribution's version is fetched" "$own"
  if [ -d "$3/usr" ]; then
    echo "$1 is already in $3"
    return
  fi
  apt_prepare "$1" "$3" "$own"
  echo "Downloading $2, with dependencies" >&2
  apt_unpack "$work/root" "$2"
  version=$(dpkg-deb --field "$work/debs/$2"_*.deb Version)
  # One rename, so that the folder is either whole or absent. Another fetch may have been faster.
  mv -T "$work/root" "$3" 2>/dev/null || [ -d "$3/usr" ] ||
    fail "cannot fetch $1: $3 holds something else" "Remove it, and try again."
  echo "$1 $version is in $3"
}
