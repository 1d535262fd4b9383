name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  archive:
    strategy:
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-26, macos-26-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/setup-tools
      - run: mvn --batch-mode --no-transfer-progress -Prelease -Darchive.skip package
      # GraalJS cannot compile on Intel Macs.
      - if: matrix.os != 'macos-26-intel'
        run: sudo env "PATH=$PATH" "JAVA_HOME=$JAVA_HOME" .ci/check-release java-core/target/readbench-*.tar.gz
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: java-core/target/readbench-*.tar.gz*

  publish:
    if: github.ref_type == 'tag'
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes readbench-*.tar.gz*
        env:
          GH_TOKEN: ${{ github.token }}
