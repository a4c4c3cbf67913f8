# Fails if the catalogue breaks its stored manifest, or if that manifest is out of date.
current=$(mktemp)
trap 'rm -f "$current"' EXIT

./placecheck describe --no-scheduler >"$current"
./placecheck compat specs/manifest.json "$current"
if ! cmp -s specs/manifest.json "$current"; then
  echo "specs/manifest.json is out of date" >&2
  echo "Run: ./placecheck describe --no-scheduler > specs/manifest.json" >&2
  exit 1
fi
