# Lints the example workflow, and checks the example campaign file with the packaged tool.
tools=$(mktemp -d)
trap 'rm -rf "$tools"' EXIT
micromamba create -y -q -p "$tools/env" -c conda-forge actionlint shellcheck
PATH=$tools/env/bin:$PATH actionlint examples/nightly/workflow.yml
cli/target/placecheck/bin/placecheck nightly examples/nightly/campaign.yaml --check
