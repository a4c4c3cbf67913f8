# The catalogue has no warning, and its reference page is current.
./placecheck spec check --strict
if ! ./placecheck spec doc | diff docs/catalogue.md -; then
  echo "docs/catalogue.md is stale: run ./placecheck spec doc > docs/catalogue.md" >&2
  exit 1
fi
