# Copy to .github/workflows/, with campaign.yaml in a folder named nightly. Then set the repository
# variable PLACECHECK_REPOSITORY to the OWNER/NAME of placecheck's sources, and PLACECHECK_REF to a commit.
name: placecheck

on:
  schedule:
    - cron: "17 1 * * *"
  workflow_dispatch:

permissions:
  contents: read

# Two nights at once would both commit to the baseline.
concurrency: placecheck

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.PLACECHECK_REPOSITORY }}
          ref: ${{ vars.PLACECHECK_REF }}
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 17, cache: maven}
      - run: mvn -B -q -pl cli -am -Dmaven.test.skip package
      - uses: actions/upload-artifact@v4
        with: {name: tool, path: cli/target/placecheck-*.tar.gz}

  shard:
    needs: build
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 17}
      - uses: actions/download-artifact@v4
        with: {name: tool}
      - run: mkdir tool && tar xzf placecheck-*.tar.gz -C tool --strip-components 1
      - name: Run one shard
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        # Findings (1) and doubts (3) are for the merged report to judge.
        run: |
          tool/bin/placecheck nightly nightly/campaign.yaml --seed "$GITHUB_RUN_ID" \
            --shard "$SHARD/$SHARDS" --out results || [[ $? == [13] ]]
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: shard-${{ matrix.shard }}
          path: results

  report:
    needs: shard
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 17}
      - uses: actions/download-artifact@v4
        with: {path: downloads}
      - run: mkdir tool && tar xzf downloads/tool/placecheck-*.tar.gz -C tool --strip-components 1
      - name: Fail on what is new or back again
        run: tool/bin/placecheck merge downloads/shard-* --baseline nightly/baseline --record --out results
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with: {name: report, path: results}
      - name: Keep the night's cases and trend
        if: ${{ !cancelled() && hashFiles('nightly/baseline/**') != '' }}
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git add nightly/baseline
          git diff --cached --quiet || git commit -m 'Record the night'
          git pull --rebase
          git push
