# Save as .github/workflows/reader.yml. Change src/reader.js to your reader, OWNER/readbench to the public repository
# that you get Readbench from, and node-version to yours. It needs no secret or variable, so it also runs for forks.
name: Reader speed
on: pull_request
permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with: { path: new }
      - uses: actions/checkout@v7
        with: { path: old, ref: "${{ github.event.pull_request.base.sha }}" }
      - uses: actions/checkout@v7
        with: { path: readbench, repository: OWNER/readbench }
      # The JDK and Maven that build Readbench.
      - uses: ./readbench/.github/actions/setup-tools
      - uses: actions/setup-node@v7
        with: { node-version: 26 }
      - run: npm ci --prefix old && npm ci --prefix new
      - name: Compare
        run: >-
          readbench/compare --code old=old/src/reader.js --code new=new/src/reader.js
          --where local --baseline old --fail-if-slower 5% --max-time 5m --out reader-speed
      - if: always()
        run: cat reader-speed/summary.md >> "$GITHUB_STEP_SUMMARY"
