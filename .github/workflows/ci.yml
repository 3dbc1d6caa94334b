name: CI

on:
  pull_request:
    # The label `breaking` changes the outcome.
    types: [opened, reopened, synchronize, labeled, unlabeled]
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
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with:
          # A pull request is checked out as its merge, whose first parent is the base.
          fetch-depth: 2
          persist-credentials: false
      # The report reads the JSON of this compiler's rustdoc.
      - run: rustup toolchain install 1.95.0 && rustup default 1.95.0
      - name: Check that the generated files are fresh
        run: cargo gen generate --check
      - name: Report the changes to the API, and refuse breaking ones unless the pull request is labelled `breaking`
        if: ${{ !cancelled() }}
        env:
          DENY: ${{ github.event_name == 'pull_request' && !contains(github.event.pull_request.labels.*.name, 'breaking') && '--deny=breaking' || '' }}
        run: cargo gen diff HEAD~1 ${DENY:+"$DENY"} >>"$GITHUB_STEP_SUMMARY"

  test:
    name: Tests
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          # The suite `api` compares with the last release.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      # The compile-fail tests compare the messages of this compiler.
      - run: rustup toolchain install 1.95.0 --component clippy,rustfmt && rustup default 1.95.0
      - run: .ci/run

  platforms:
    name: Tests on ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04-arm, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    env:
      SCONCE_WERROR: "1"
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup toolchain install 1.95.0 && rustup default 1.95.0
      - run: cargo test --locked --package sconce --features distributed --test operators --test safety
      - run: cargo run --locked --package sconce --example operators
