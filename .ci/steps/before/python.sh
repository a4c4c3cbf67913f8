# Lints all Python, and type-checks all but the tests'.
tools=$(mktemp -d)
trap 'rm -rf "$tools"' EXIT
micromamba create --quiet --yes --prefix "$tools/env" --channel conda-forge ruff=0.16.9 mypy=2.3.0

"$tools/env/bin/ruff" check .
"$tools/env/bin/ruff" format --check .
git ls-files -z '*.py' ':!:*/src/test/*' | xargs -0 "$tools/env/bin/mypy"
