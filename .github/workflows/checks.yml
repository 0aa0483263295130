name: checks

on: [push, pull_request]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    services:
      qdrant:
        image: qdrant/qdrant:v1.20.2
        ports: ["6333:6333"]
        env:
          QDRANT__TELEMETRY_DISABLED: "true"
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: ./.github/actions/set-up
      - uses: mamba-org/setup-micromamba@v2
      - name: Lint, tiers 1 and 2, replay, and the tests
        run: .ci/run
        env:
          ATLAS_QDRANT_URL: http://127.0.0.1:6333
      - name: No commit moves its own bar
        if: github.event_name == 'pull_request'
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: .venv/bin/atlas-eval check --commits "$BASE..HEAD"
      - name: Scorecard
        if: ${{ !cancelled() }}
        run: .venv/bin/atlas-eval run --markdown "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report
          path: runs/*/*.html
