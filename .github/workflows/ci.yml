name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-26]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/setup-tools
      - uses: mamba-org/setup-micromamba@v3
        if: runner.os == 'Linux'
        with:
          init-shell: none

      # First, while the checkout is still the user's. On Linux it runs in the official images.
      - name: A short comparison
        run: ./compare --runs=3 --quick --out "$RUNNER_TEMP/report"
      - name: Put the summary on the job's page
        run: cat "$RUNNER_TEMP/report/summary.md" >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        with:
          name: report-${{ matrix.os }}
          path: |
            ${{ runner.temp }}/report/report.html
            ${{ runner.temp }}/report/summary.md
            ${{ runner.temp }}/report/results.json

      # As root, for the private Docker engine. Some tests drop root's capabilities and must still reach the checkout.
      # The environment is reset, since Firefox refuses to run as root with another user's directories.
      - name: Every check and test
        if: ${{ !cancelled() && runner.os == 'Linux' }}
        run: |
          chmod o+x "$HOME"
          sudo git config --system --add safe.directory "$GITHUB_WORKSPACE"
          sudo env -i HOME=/root "PATH=$PATH" "JAVA_HOME=$JAVA_HOME" .ci/run

      # Without CI=true, a test whose tool is missing is skipped: these runners have no Docker.
      - name: Tests
        if: ${{ !cancelled() && runner.os == 'macOS' }}
        run: |
          go test -C runners/go .
          env -u CI mvn --batch-mode --no-transfer-progress verify
