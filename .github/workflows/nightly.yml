name: nightly

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  nightly:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/set-up
      - name: Earlier nights' runs
        id: earlier
        uses: actions/cache/restore@v4
        with:
          path: runs
          key: runs-${{ github.run_id }}
          restore-keys: runs-
      - run: make eval
      - name: What changed since the last run
        if: ${{ !cancelled() && steps.earlier.outputs.cache-matched-key }}
        run: .venv/bin/atlas-eval compare
      - name: The gate as tests
        if: ${{ !cancelled() }}
        run: .venv/bin/pytest -m golden
      - name: Judges
        if: ${{ !cancelled() }}
        run: make judge
      - name: Mutants
        if: ${{ !cancelled() }}
        run: .venv/bin/atlas-eval mutate
      - name: Forget all but the last twenty runs
        if: ${{ !cancelled() }}
        run: find runs -type f | sort | head -n -40 | xargs -r rm
      - uses: actions/cache/save@v4
        if: ${{ !cancelled() }}
        with:
          path: runs
          key: runs-${{ github.run_id }}
