name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  holdout:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/set-up
      - run: .venv/bin/atlas-eval run --holdout --markdown "$GITHUB_STEP_SUMMARY"
      # From the everyday cases, so that reading it does not spend the holdout.
      - run: make eval
        if: ${{ !cancelled() }}
      - name: A sample for a person to review
        if: ${{ !cancelled() }}
        run: .venv/bin/atlas-eval sample review.csv
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: review
          path: review.csv
