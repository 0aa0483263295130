name: set-up
description: Python, the local models and their cached outputs, and Atlas in .venv.
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v5
      with:
        python-version: "3.11"
        cache: pip
        cache-dependency-path: constraints.txt
    - uses: actions/cache@v4
      with:
        path: |
          ~/.cache/huggingface
          ~/.cache/atlas
        key: models-${{ hashFiles('constraints.txt', 'atlas/local_models.py', 'atlas/domains/**', 'evals/suites/*/cases/**') }}
        restore-keys: models-
    - run: make .venv/.installed
      shell: bash
