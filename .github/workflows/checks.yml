name: checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/huggingface
            ~/.cache/atlas
          key: models-${{ hashFiles('constraints.txt', 'atlas/local_models.py') }}
      - run: .ci/run
      - name: No commit moves its own bar
        if: github.event_name == 'pull_request'
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: .venv/bin/atlas-eval check --commits "$BASE..HEAD"
      - name: Scorecard
        if: ${{ !cancelled() }}
        run: .venv/bin/atlas-eval run --markdown "$GITHUB_STEP_SUMMARY"
