name: Newest libtorch

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  upgrade:
    name: Try the newest release
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Upgrade
        run: cargo gen upgrade latest
      - name: Report the changes to the API
        if: ${{ !cancelled() }}
        run: cargo gen diff HEAD --ops-only >>"$GITHUB_STEP_SUMMARY"
      - name: Save the upgrade as a patch
        if: ${{ !cancelled() }}
        run: git add --all && git diff --cached >"$RUNNER_TEMP/upgrade.patch"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: upgrade
          path: ${{ runner.temp }}/upgrade.patch

  history:
    name: Drop the newest listed release, and take it again
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: >-
          cargo test --locked --package sconce-gen --test generator --
          --ignored --nocapture --test-threads 1 whole_upgrade::

  releases:
    name: Test on every listed release
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: tests/run releases history
