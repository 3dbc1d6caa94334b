name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  api:
    name: Generated code and API report
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
        with:
          # A pull request is checked out as its merge, whose first parent is the base.
          fetch-depth: 2
          persist-credentials: false
      - name: Check that the generated files are fresh
        run: cargo gen generate --check
      - name: Report the changes to the API
        if: ${{ !cancelled() }}
        run: cargo gen diff HEAD~1 >>"$GITHUB_STEP_SUMMARY"
      - name: Refuse breaking changes, unless the pull request is labelled `breaking`
        if: github.event_name == 'pull_request' && !contains(github.event.pull_request.labels.*.name, 'breaking')
        run: cargo gen diff HEAD~1 --deny breaking

  test:
    name: Tests
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      # The compile-fail tests compare the messages of this compiler.
      - run: rustup toolchain install 1.95.0 --component clippy,rustfmt && rustup default 1.95.0
      - run: .ci/run
